// Run against the built package, with the path of golden.txt. It keeps to .NET Standard, so that Mono runs it too.
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Threading;
using Footwork;

var tuning = new Tuning();
var level = new Level("..........\n..........\n.@...*...D\n##########", 16, yDown: true);
int failures = 0;

Test("the golden input gives its hashes", () =>
{
    string[][] lines = File.ReadAllLines(args[0]).Select(line => line.Split(' ')).ToArray();
    string drawing = string.Join("\n", lines.Where(words => words[0] == "row").Select(words => words[1]));
    int[] start = lines.Single(words => words[0] == "start").Skip(1).Select(Number).ToArray();
    var pixels = new Level(drawing, 16, yDown: true);
    var game = new Game(pixels, tuning);
    var hero = new Hero(tuning, pixels, start[0], start[1]);
    foreach (string[] words in lines.Where(words => words[0] == "hold"))
    {
        for (int tick = 0; tick < Number(words[1]); tick++)
        {
            game.Step((Buttons)Number(words[2]));
            hero.Step((Buttons)Number(words[2]), pixels);
        }
        Equal($"{words[3]} {words[4]}", $"{game.Hash:x16} {hero.Hash:x16}");
    }
    Equal(true, game.Score.Tick > 1000);
});

Test("a level is built by calls, and its solids carry", () =>
{
    var built = new Level(new Grid { PixelsPerTile = 16, YDown = true, FirstColumn = -5, FirstRow = -9, Columns = 20, Rows = 10 });
    Fill step = built.DefineTile([new(0, 8), new(16, 8), new(16, 16), new(0, 16)]);
    built.SetTile(-1, 0, step);
    Equal(8, built.Raycast(new(-8, -20), new(-8, 20)).At.Y);
    Equal((-1, 0), built.CellOf(built.Raycast(new(-8, -20), new(-8, 20)).Solid));
    uint lift = built.AddSolid(new Box(0, 8, 32, 0));
    var hero = new Hero(tuning, built, 8, 0);
    for (int tick = 0; tick <= 10; tick++)
    {
        built.MoveSolid(lift, 2 * tick, 0);
        hero.Step(Buttons.None, built);
    }
    Equal(28, hero.Now.Position.X);
    Equal(lift, hero.Contacts(built).Ground);
    Equal(8, built.Draw(new Box(-16, 16, 64, -16)).Length);
    built.RemoveSolid(lift);
    built.SetQuery((area, sink) => sink.Add(7, new Box(-100, 60, 100, 40)));
    for (int tick = 0; tick < 60; tick++) hero.Step(Buttons.None, built);
    Equal(7u, hero.Contacts(built).Ground);
});

Test("a step leaves no garbage", () =>
{
    var hooked = new Tuning();
    hooked.Add(new Scripted(now => now.Steer(50)));
    var game = new Game(level, hooked);
    var snapshot = new Game(game);
    var hero = new Hero(hooked, level, 24, 48);
    var boar = new Enemy(hooked, level, "boar", 100, 48, 2);
    using var crowd = new Crowd();
    crowd.Add(hero);
    var events = new Event[256];
    var bytes = new byte[512];
    Input[] inputs = [Buttons.Right];
    long before = 0;
    int letters = 0;
    for (int tick = 0; tick < 200; tick++)
    {
        if (tick == 100) before = GC.GetAllocatedBytesForCurrentThread();
        game.Step(Buttons.Left);
        snapshot.Restore(game);
        hero.Step(Buttons.Right, level);
        crowd.Step(inputs, level);
        boar.Step(level, crowd);
        hero.Load(hero.Save(bytes));
        letters += game.Events(events).Length + hero.Now.State.Length + hero.Pose(level).Clip.Length;
    }
    Equal(before, GC.GetAllocatedBytesForCurrentThread());
    Equal(200 * 2 * "scripted".Length, letters);
});

Test("a game is tuned, recorded and solved, with a thing of its own", () =>
{
    var own = new Tuning();
    own.Add(new Lever());
    var locked = new Level("..........\n.@.......D\n##########", 16, yDown: true);
    locked.SetProperty(locked.AddThing("lever", Box.At(8, 32)), "grants", "way");
    locked.SetProperty(locked.AddThing("gate", new Box(64, 32, 80, -200)), "needs", "way");
    var game = new Game(locked, own);
    own["run.speed"] = 5;
    game.Retune(own);
    Equal(5, game.CopyTuning().Fields().Single(field => field.Key == "run.speed").Value);
    var fresh = new Game(game);
    var replay = new Replay(game);
    Solution solution = new Solver { SkipsSurvey = true }.Solve(game);
    Equal(Outcome.Solved, solution.Verdict.Outcome);
    Equal(0, solution.NotReached().Length);
    foreach (Input input in solution.Route()) replay.Record(game, input);
    Equal(true, game.Score.Won && game.Flag("way"));
    Equal(null, new Replay(replay.ToText()).FirstDifference(fresh));
    fresh.Load(game.Save());
    Equal(game.Hash, fresh.Hash);
});

Test("bad calls throw the usual exceptions", () =>
{
    var hero = new Hero(tuning, level, 24, 48);
    var game = new Game(level, tuning);
    Throws<ArgumentException>("'classic'", () => _ = new Tuning("clasic"));
    Throws<ArgumentException>("jump.height", () => tuning["jump.heigt"] = 1);
    Throws<ArgumentException>("is null", () => hero.Enable(null!));
    Throws<ArgumentException>("x is", () => hero.Teleport(double.NaN, 0));
    Throws<ArgumentException>("fill", () => level.SetTile(0, 0, (Fill)99));
    Throws<ArgumentException>("room for 0", () => game.Things([]));
    Throws<ArgumentException>("room for 1", () => hero.Save(new byte[1]));
    Throws<ArgumentException>("inputs", () => new Crowd().Step([Buttons.Up], level));
    Throws<ArgumentException>("is null", () => default(StateContext).Crouch());
    Throws<ArgumentNullException>("", () => hero.Step(Buttons.None, null!));
    Throws<ArgumentOutOfRangeException>("", () => game.Hero(-1));
    Throws<FormatException>("damaged", () => hero.Load([1, 2, 3]));
    Throws<FormatException>("?", () => _ = new Level("?"));
    Throws<InvalidOperationException>("spare", () => game.SpawnEnemy("boar", 0, 0));
    Throws<NotSupportedException>("reads no files", () => _ = new Game(new LevelFile("cave.tmx")));
    Throws<OperationCanceledException>("", () => new Solver().Solve(game, new CancellationToken(canceled: true)));
    var gone = new Hero(hero);
    gone.Dispose();
    Throws<ObjectDisposedException>("", () => gone.Step(Buttons.None, level));
});

Test("a callback can throw, meddle or dispose, and the host lives", () =>
{
    Hero hero = null!;
    Crowd crowd = new();
    void StepWith(Scripted.Act act)
    {
        using var hooked = new Tuning();
        hooked.Add(new Scripted(act));
        hero = new Hero(hooked, level, 24, 48);
        hooked.Dispose();
        GC.Collect();
        crowd = new Crowd();
        crowd.Add(hero);
        crowd.Step([Buttons.None], level);
    }
    Throws<TimeoutException>("mine", () => StepWith(now => throw new TimeoutException("mine")));
    Throws<ArgumentException>("callback", () => StepWith(now => level.SetTile(0, 0, Fill.Solid)));
    Throws<InvalidOperationException>("MemorySize", () => StepWith(now => now.Memory<long>()++));
    Throws<InvalidOperationException>("during a step", () => StepWith(now => crowd.Remove(hero)));
    StepWith(now => hero.Dispose());
    crowd.Dispose();
    Throws<ObjectDisposedException>("", () => hero.Kill());
    GC.Collect();
    GC.WaitForPendingFinalizers();
});

return failures;

void Test(string name, Action test)
{
    try
    {
        test();
        Console.WriteLine($"ok: {name}");
    }
    catch (Exception problem)
    {
        Console.WriteLine($"FAILED: {name}\n{problem}");
        failures++;
    }
}

static int Number(string text) => int.Parse(text, CultureInfo.InvariantCulture);

static void Equal<T>(T expected, T actual)
{
    if (!Equals(expected, actual)) throw new InvalidDataException($"expected {expected}, and got {actual}");
}

static void Throws<T>(string words, Action call) where T : Exception
{
    try
    {
        call();
    }
    catch (T problem) when (problem.Message.Contains(words))
    {
        return;
    }
    throw new InvalidDataException($"expected {typeof(T).Name} with '{words}'");
}

sealed class Scripted(Scripted.Act act) : HeroState("scripted", 95)
{
    public delegate void Act(StateContext now);

    protected override bool Wants(StateContext now) => true;

    protected override void Update(StateContext now) => act(now);
}

sealed class Lever() : ThingBehaviour("lever")
{
    protected override void Touch(ref ThingCall thing)
    {
        thing.Grants = true;
        thing.Memory[0] = 1;
    }
}

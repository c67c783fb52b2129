// Builds a level, gives the hero a glide, asks the solver for a route, and plays that.
using Footwork;

const string Chasm = """
    ..................................
    .@................................
    ###...............................
    ###...............................
    ###.........................*...D.
    ###......................#########
    """;

using var tuning = new Tuning();
using var level = new Level(Chasm, pixelsPerTile: 16, yDown: true);
var solver = new Solver { Budget = 1_000_000, SkipsSurvey = true };

using (var plain = new Game(level, tuning))
using (Solution attempt = solver.Solve(plain))
{
    Verdict verdict = attempt.Verdict;
    Console.WriteLine($"With no glide: {verdict.Outcome}, at a {verdict.BlockedBy} beside {verdict.BlockedAt}");
}

tuning.Add(new Glide());
using var game = new Game(level, tuning);
using Solution solution = solver.Solve(game);
Span<Event> room = stackalloc Event[256];
foreach (Input input in solution.Route())
{
    game.Step(input);
    foreach (Event happened in game.Events(room))
        Console.WriteLine($"{game.Score.ClockSeconds,5:0.00} s  {happened.Kind} at {happened.At}");
}
return game.Score.Won ? 0 : 1;

/// <summary>Holding a spare button slows a fall, for three seconds between landings.</summary>
sealed class Glide() : HeroState("glide", priority: 31)
{
    protected override Buttons Buttons => Buttons.User0;

    protected override int MemorySize => sizeof(int);

    protected override void Observe(StateContext now)
    {
        if (now.Senses.Grounded) now.Memory<int>() = 0;
    }

    protected override bool Wants(StateContext now) =>
        now.Senses.Held.HasFlag(Buttons) && now.Senses.Velocity.Y > 0 && now.Memory<int>() < 180;

    protected override void Update(StateContext now)
    {
        now.Memory<int>()++;
        now.Steer(speed: 144);
        now.AccelerateY(target: 24, acceleration: 1280);
    }
}

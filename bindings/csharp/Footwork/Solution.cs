using System;
using System.Runtime.InteropServices;
using System.Threading;
using static Footwork.Native;

namespace Footwork;

/// <summary>Looks for a way for the first hero to win without dying. It may run on any thread.</summary>
public sealed unsafe class Solver
{
    private static readonly Progress Report = OnProgress;

    /// <summary>The most ticks to simulate. 0 is 20 million.</summary>
    public long Budget { get; set; }

    /// <summary>The most bytes to use. 0 is a gigabyte.</summary>
    public long Memory { get; set; }

    /// <summary>0 uses every core. A game with states or things of your own uses one.</summary>
    public int Threads { get; set; }

    /// <summary>Whether to spend more of the budget on a quicker win.</summary>
    public bool Fastest { get; set; }

    /// <summary>Whether to stop at the verdict, and not look for soft locks.</summary>
    public bool SkipsSurvey { get; set; }

    /// <summary>Called often, on the solving thread, with the share of the budget that is spent.</summary>
    public Action<double>? Progress { get; set; }

    /// <summary>From where the game is now.</summary>
    /// <exception cref="OperationCanceledException">It was cancelled.</exception>
    public Solution Solve(Game game, CancellationToken cancel = default)
    {
        using Lent lent = Watch(cancel);
        SolveOptions options = Options(lent);
        return new Solution(footwork_solve(game, &options, out IntPtr made), made);
    }

    /// <summary>The verdict of <c>footwork solve</c>. This needs the library that has the readers.</summary>
    public Solution Solve(LevelFile file, CancellationToken cancel = default)
    {
        using Lent lent = Watch(cancel);
        SolveOptions options = Options(lent);
        return new Solution((file ?? throw new ArgumentNullException(nameof(file))).Open(out IntPtr made, &options), made);
    }

    private Lent Watch(CancellationToken cancel) => new(new Action<double>(share =>
    {
        cancel.ThrowIfCancellationRequested();
        Progress?.Invoke(share);
    }));

    private SolveOptions Options(Lent watch) => new()
    {
        Size = (uint)sizeof(SolveOptions),
        Threads = Threads,
        Budget = Budget,
        Memory = Memory,
        Fastest = Fastest,
        SkipsSurvey = SkipsSurvey,
        Progress = Marshal.GetFunctionPointerForDelegate(Report),
        User = watch.User,
    };

    [MonoPInvokeCallback(typeof(Progress))]
    private static int OnProgress(IntPtr user, double share)
    {
        try
        {
            if (!HasThrown) Lent.Target<Action<double>>(user)(share);
        }
        catch (Exception problem)
        {
            Keep(problem);
        }
        return HasThrown ? 0 : 1;
    }
}

/// <summary>What a <see cref="Solver"/> found.</summary>
public sealed unsafe class Solution : Handle
{
    internal Solution(Status status, IntPtr made) => Own(status, made);

    /// <summary>Whether it is solved, and if not, what is in the way.</summary>
    public Verdict Verdict
    {
        get
        {
            var verdict = new Verdict { Size = (uint)sizeof(Verdict) };
            Check(footwork_solution_verdict(this, &verdict));
            return verdict;
        }
    }

    /// <summary>Why it is not solved, as a sentence for the level's author.</summary>
    public string Reason => Text((text, capacity, count) => footwork_solution_reason(this, text, capacity, count));

    /// <summary>One input a tick: the win, or else the run that gained most.</summary>
    public Input[] Route() => List<Input>((items, capacity, count) => footwork_solution_route(this, items, capacity, count));

    /// <summary>The feet after each of those ticks.</summary>
    public Point[] Path() => List<Point>((items, capacity, count) => footwork_solution_path(this, items, capacity, count));

    /// <summary>Rows of tiles that the hero came to.</summary>
    public Box[] Reached() => List<Box>((items, capacity, count) => footwork_solution_reached(this, items, capacity, count));

    /// <summary>The numbers of the orbs and pickups that no run collected, and of the doors if none won.</summary>
    public int[] NotReached() => Array.ConvertAll(
        List<nuint>((items, capacity, count) => footwork_solution_not_reached(this, items, capacity, count)),
        number => (int)number);

    /// <summary>Round each place that can be reached alive, and from which no win was found.</summary>
    public Box[] SoftLocks() => List<Box>((items, capacity, count) => footwork_solution_soft_locks(this, items, capacity, count));

    /// <inheritdoc/>
    protected override bool ReleaseHandle()
    {
        footwork_solution_destroy(handle);
        return true;
    }
}

using System;
using System.Runtime.InteropServices;
using static Footwork.Native;

namespace Footwork;

/// <summary>
/// A move of your own. One object serves every hero, so keep what changes in <see cref="StateContext.Memory"/>.
/// What a hook throws comes out of the step that called it.
/// </summary>
/// <param name="name">A state that has this name is replaced.</param>
/// <param name="priority">The highest that wants to run is chosen: "run" has 10, "air" 30 and "hurt" 90.</param>
public abstract unsafe class HeroState(string name, int priority)
{
    private static readonly StateHook[] Hooks = [OnWants, OnObserve, OnEnter, OnUpdate, OnExit];

    /// <summary>Those that it listens to, so that the solver tries them.</summary>
    protected virtual Buttons Buttons => Buttons.None;

    /// <summary>How many bytes it remembers for each hero, up to 16.</summary>
    protected virtual int MemorySize => 0;

    /// <summary>Whether a hero has it only once that is enabled or granted.</summary>
    protected virtual bool StartsOff => false;

    /// <summary>Whether it runs until <see cref="IsComplete"/>, and not for as long as it wants to.</summary>
    protected virtual bool RunsToEnd => false;

    /// <summary>Whether to run now. It may not act, and its changes to memory are lost.</summary>
    protected abstract bool Wants(StateContext now);

    /// <summary>On every tick, whichever state is current. It may not act.</summary>
    protected virtual void Observe(StateContext now) { }

    /// <summary>When it becomes current.</summary>
    protected virtual void Enter(StateContext now) { }

    /// <summary>On every tick while it is current.</summary>
    protected virtual void Update(StateContext now) { }

    /// <summary>After each update, for a state that <see cref="RunsToEnd"/>.</summary>
    protected virtual bool IsComplete(StateContext now) => false;

    /// <summary>When another state takes over.</summary>
    protected virtual void Leave(StateContext now) { }

    internal void AddTo(Tuning tuning)
    {
        using var text = new Utf8(name);
        var kind = new StateKind
        {
            Size = (uint)sizeof(StateKind),
            Name = text.Bytes,
            Priority = priority,
            Buttons = Buttons,
            MemorySize = (uint)MemorySize,
            StartsOff = StartsOff,
            RunsToEnd = RunsToEnd,
            Wants = Marshal.GetFunctionPointerForDelegate(Hooks[0]),
            Observe = Marshal.GetFunctionPointerForDelegate(Hooks[1]),
            Enter = Marshal.GetFunctionPointerForDelegate(Hooks[2]),
            Update = Marshal.GetFunctionPointerForDelegate(Hooks[3]),
            Exit = Marshal.GetFunctionPointerForDelegate(Hooks[4]),
            Release = Lent.Release,
        };
        using var lent = new Lent(this);
        kind.User = lent.User;
        Check(footwork_tuning_add_state(tuning, &kind));
        lent.HandOver();
    }

    private enum Hook { Wants, Observe, Enter, Update, Exit }

    private static int Call(Hook hook, IntPtr user, IntPtr context, IntPtr memory)
    {
        if (HasThrown) return 0;
        try
        {
            var state = Lent.Target<HeroState>(user);
            var now = new StateContext(context, new Span<byte>((void*)memory, Math.Clamp(state.MemorySize, 0, 16)));
            switch (hook)
            {
                case Hook.Wants: return state.Wants(now) ? 1 : 0;
                case Hook.Observe: state.Observe(now); return 0;
                case Hook.Enter: state.Enter(now); return 0;
                case Hook.Update: state.Update(now); return state.IsComplete(now) ? 1 : 0;
                default: state.Leave(now); return 0;
            }
        }
        catch (Exception problem)
        {
            Keep(problem);
            return 0;
        }
    }

    [MonoPInvokeCallback(typeof(StateHook))]
    private static int OnWants(IntPtr user, IntPtr now, IntPtr memory) => Call(Hook.Wants, user, now, memory);

    [MonoPInvokeCallback(typeof(StateHook))]
    private static int OnObserve(IntPtr user, IntPtr now, IntPtr memory) => Call(Hook.Observe, user, now, memory);

    [MonoPInvokeCallback(typeof(StateHook))]
    private static int OnEnter(IntPtr user, IntPtr now, IntPtr memory) => Call(Hook.Enter, user, now, memory);

    [MonoPInvokeCallback(typeof(StateHook))]
    private static int OnUpdate(IntPtr user, IntPtr now, IntPtr memory) => Call(Hook.Update, user, now, memory);

    [MonoPInvokeCallback(typeof(StateHook))]
    private static int OnExit(IntPtr user, IntPtr now, IntPtr memory) => Call(Hook.Exit, user, now, memory);
}

/// <summary>What a state senses and does during one tick, in the units of the hero's level.</summary>
public readonly unsafe ref struct StateContext
{
    private readonly IntPtr now;
    private readonly Span<byte> memory;

    internal StateContext(IntPtr now, Span<byte> memory)
    {
        this.now = now;
        this.memory = memory;
    }

    /// <summary>The body, the input and what is around.</summary>
    public Senses Senses
    {
        get
        {
            var senses = new Senses { Size = (uint)sizeof(Senses) };
            Check(footwork_state_senses(now, &senses));
            return senses;
        }
    }

    /// <summary>This hero's own value, which is zero at first, and is saved and rewound with it.</summary>
    public ref T Memory<T>() where T : unmanaged
    {
        if (sizeof(T) > memory.Length)
            throw new InvalidOperationException($"give the state a MemorySize of at least {sizeof(T)}");
        return ref MemoryMarshal.Cast<byte, T>(memory)[0];
    }

    /// <summary>The first solid that a line meets.</summary>
    public RayHit Raycast(Point from, Point to)
    {
        RayHit hit;
        Check(footwork_state_raycast(now, from.X, from.Y, to.X, to.Y, &hit));
        return hit;
    }

    /// <summary>At once, ending any jump.</summary>
    public void SetVelocity(double x, double y) => Check(footwork_state_set_velocity(now, x, y));

    /// <summary>Changes the sideways speed toward a target, by so much a second.</summary>
    public void AccelerateX(double target, double acceleration) => Check(footwork_state_accelerate_x(now, target, acceleration));

    /// <summary>Changes the upright speed toward a target, by so much a second.</summary>
    public void AccelerateY(double target, double acceleration) => Check(footwork_state_accelerate_y(now, target, acceleration));

    /// <summary>Runs or steers as the player asks, taking <paramref name="seconds"/> to start and to stop.</summary>
    public void Steer(double speed, double seconds = 0.1) => Check(footwork_state_steer(now, speed, seconds));

    /// <summary>One tick of a jump's rise or of the tuning's gravity. Call it once, after any jump.</summary>
    public void Fall(double gravityScale = 1) => Check(footwork_state_fall(now, gravityScale));

    /// <summary>Throws the hero this high, and uses up the press of jump.</summary>
    public void Jump(double height) => Check(footwork_state_jump(now, height));

    /// <summary>Goes this much farther on this tick, as far as solids allow.</summary>
    public void Shift(double x, double y) => Check(footwork_state_shift(now, x, y));

    /// <summary>1 for right, -1 for left.</summary>
    public void Face(int direction) => Check(footwork_state_face(now, direction));

    /// <summary>For this tick.</summary>
    public void Crouch() => Check(footwork_state_crouch(now));

    /// <summary>Starts a swing, which can land once on each target.</summary>
    public void BeginSwing() => Check(footwork_state_begin_swing(now));

    /// <summary>Makes the swing hurt on this tick, this far ahead of the body.</summary>
    public void Strike(double reach) => Check(footwork_state_strike(now, reach));

    /// <summary>Raises the event "user0" to "user999".</summary>
    public void Report(int number, double amount = 0) => Check(footwork_state_report(now, number, amount));
}

using System;
using System.Runtime.InteropServices;
using static Footwork.Native;

namespace Footwork;

/// <summary>
/// A kind of thing of your own, such as a lever. One object serves every such thing, so keep what changes in
/// <see cref="ThingCall.Memory"/>. What a hook throws comes out of the call that ran it.
/// </summary>
/// <param name="name">For <see cref="Level.AddThing"/>. At most 15 bytes.</param>
/// <param name="fill">What it is to a body, while it is present.</param>
/// <param name="range">The most that its offset can be on each axis.</param>
public abstract unsafe class ThingBehaviour(string name, Fill fill = Fill.Empty, Point range = default)
{
    private static readonly ThingHook[] Hooks = [OnPlace, OnStep, OnPress, OnStrike, OnTouch];

    /// <summary>Says whether it is present and active, and its offset.</summary>
    protected virtual void Place(ref ThingCall thing) { }

    /// <summary>On each tick on which its memory is not all zero.</summary>
    protected virtual void Update(ref ThingCall thing) { }

    /// <summary>While a hero stands on it or runs into it.</summary>
    protected virtual void Press(ref ThingCall thing) { }

    /// <summary>While a hero's swing reaches it.</summary>
    protected virtual void Strike(ref ThingCall thing) { }

    /// <summary>While a hero overlaps it.</summary>
    protected virtual void Touch(ref ThingCall thing) { }

    internal void AddTo(Tuning tuning)
    {
        using var text = new Utf8(name);
        using var lent = new Lent(this);
        var kind = new ThingKind
        {
            Size = (uint)sizeof(ThingKind),
            Name = text.Bytes,
            Fill = fill,
            Range = range,
            Place = Marshal.GetFunctionPointerForDelegate(Hooks[0]),
            Step = Marshal.GetFunctionPointerForDelegate(Hooks[1]),
            Press = Marshal.GetFunctionPointerForDelegate(Hooks[2]),
            Strike = Marshal.GetFunctionPointerForDelegate(Hooks[3]),
            Touch = Marshal.GetFunctionPointerForDelegate(Hooks[4]),
            Release = Lent.Release,
            User = lent.User,
        };
        Check(footwork_tuning_add_thing(tuning, &kind));
        lent.HandOver();
    }

    private enum Hook { Place, Step, Press, Strike, Touch }

    private static void Call(Hook hook, IntPtr user, ThingCall* call)
    {
        if (HasThrown) return;
        try
        {
            var kind = Lent.Target<ThingBehaviour>(user);
            switch (hook)
            {
                case Hook.Place: kind.Place(ref *call); break;
                case Hook.Step: kind.Update(ref *call); break;
                case Hook.Press: kind.Press(ref *call); break;
                case Hook.Strike: kind.Strike(ref *call); break;
                default: kind.Touch(ref *call); break;
            }
        }
        catch (Exception problem)
        {
            Keep(problem);
        }
    }

    [MonoPInvokeCallback(typeof(ThingHook))]
    private static void OnPlace(IntPtr user, ThingCall* call) => Call(Hook.Place, user, call);

    [MonoPInvokeCallback(typeof(ThingHook))]
    private static void OnStep(IntPtr user, ThingCall* call) => Call(Hook.Step, user, call);

    [MonoPInvokeCallback(typeof(ThingHook))]
    private static void OnPress(IntPtr user, ThingCall* call) => Call(Hook.Press, user, call);

    [MonoPInvokeCallback(typeof(ThingHook))]
    private static void OnStrike(IntPtr user, ThingCall* call) => Call(Hook.Strike, user, call);

    [MonoPInvokeCallback(typeof(ThingHook))]
    private static void OnTouch(IntPtr user, ThingCall* call) => Call(Hook.Touch, user, call);
}

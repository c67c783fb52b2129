using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Footwork.Native;

namespace Footwork;

/// <summary>Heroes that step in one call, or that an enemy goes for. Each lasts at least until it is removed.</summary>
public sealed unsafe class Crowd : IDisposable
{
    private readonly List<Hero> heroes = [];
    private IntPtr[] handles = new IntPtr[4];
    private Motion[] motions = new Motion[4];
    private int uses;

    /// <summary>Lets go of its heroes.</summary>
    ~Crowd() => Clear();

    /// <summary>How many heroes it has.</summary>
    public int Count => heroes.Count;

    /// <summary>In the order added.</summary>
    public Hero this[int index] => heroes[index];

    /// <summary>Adds it at the end.</summary>
    public void Add(Hero hero)
    {
        CheckIdle();
        bool isHeld = false;
        (hero ?? throw new ArgumentNullException(nameof(hero))).DangerousAddRef(ref isHeld);
        if (Count == handles.Length)
        {
            Array.Resize(ref handles, 2 * Count);
            Array.Resize(ref motions, 2 * Count);
        }
        handles[Count] = hero.DangerousGetHandle();
        heroes.Add(hero);
    }

    /// <summary>Those after it move up. False if it was not there.</summary>
    public bool Remove(Hero hero)
    {
        CheckIdle();
        int index = heroes.IndexOf(hero);
        if (index < 0) return false;
        heroes.RemoveAt(index);
        Array.Copy(handles, index + 1, handles, index, Count - index);
        hero.DangerousRelease();
        return true;
    }

    /// <summary>One tick, with an input for each hero. The result lasts until the next.</summary>
    public ReadOnlySpan<Motion> Step(ReadOnlySpan<Input> inputs, Level level)
    {
        if (inputs.Length != Count)
            throw new ArgumentException($"there are {inputs.Length} inputs for {Count} heroes", nameof(inputs));
        using Use use = Begin();
        fixed (IntPtr* first = handles)
        fixed (Input* held = &First(inputs))
        fixed (Motion* moved = motions)
            Check(footwork_heroes_step(first, held, (nuint)Count, level, moved));
        return motions.AsSpan(0, Count);
    }

    /// <summary>Removes every hero, and disposes of none.</summary>
    public void Dispose()
    {
        CheckIdle();
        Clear();
        GC.SuppressFinalize(this);
    }

    internal Use Begin() => new(this);

    private void CheckIdle()
    {
        if (uses > 0) throw new InvalidOperationException("a crowd cannot change during a step");
    }

    private void Clear()
    {
        foreach (SafeHandle hero in heroes) hero.DangerousRelease();
        heroes.Clear();
    }

    /// <summary>Keeps a callback from taking a hero away while the library has its address.</summary>
    internal readonly ref struct Use
    {
        private readonly Crowd crowd;

        internal Use(Crowd crowd) => (this.crowd = crowd).uses++;

        internal IntPtr[] Handles => crowd.handles;

        public void Dispose() => crowd.uses--;
    }
}

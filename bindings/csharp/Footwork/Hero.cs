using System;
using static Footwork.Native;

namespace Footwork;

/// <summary>One character, for a game whose rules are yours.</summary>
public sealed unsafe class Hero : Handle
{
    /// <summary>With its feet at (x, y), in the units of <paramref name="level"/>. Its id must not be 0.</summary>
    public Hero(Tuning tuning, Level level, double x, double y, uint id = 1) =>
        Own(footwork_hero_spawn(tuning, level, x, y, id, out IntPtr made), made);

    /// <summary>A copy, which plays on independently.</summary>
    public Hero(Hero other) => Own(footwork_hero_copy(other, out IntPtr made), made);

    /// <summary>Its place, velocity, health and state.</summary>
    public Character Now
    {
        get
        {
            Character now;
            Check(footwork_hero_get(this, &now));
            return now;
        }
    }

    /// <summary>What its swing hurts on this tick. All zero if nothing.</summary>
    public Strike Strike
    {
        get
        {
            Strike strike;
            Check(footwork_hero_strike(this, &strike));
            return strike;
        }
    }

    /// <summary>The same on every machine and in every language.</summary>
    public ulong Hash
    {
        get
        {
            ulong hash;
            Check(footwork_hero_hash(this, &hash));
            return hash;
        }
    }

    /// <summary>One tick.</summary>
    public void Step(Input input, Level level) => Check(footwork_hero_step(this, &input, level));

    /// <summary>Copies the events of its last step, and of the calls since, into <paramref name="room"/>. There are at most 32.</summary>
    public Span<Event> Events(Span<Event> room)
    {
        nuint count = 0;
        fixed (Event* first = room) return Filled(footwork_hero_events(this, first, (nuint)room.Length, &count), &count, room);
    }

    /// <summary>The clip to draw.</summary>
    public Pose Pose(Level level)
    {
        Pose pose;
        Check(footwork_hero_pose(this, level, &pose));
        return pose;
    }

    /// <summary>What it touches.</summary>
    public Contacts Contacts(Level level)
    {
        var contacts = new Contacts { Size = (uint)sizeof(Contacts) };
        Check(footwork_hero_contacts(this, level, &contacts));
        return contacts;
    }

    /// <summary>Whether its swing hurts a body here on this tick, with no wall between them.</summary>
    public bool LandsOn(Box victim)
    {
        int lands;
        Check(footwork_hero_lands_on(this, &victim, &lands));
        return lands != 0;
    }

    /// <summary>Outlines its body and its senses.</summary>
    public Line[] Draw(Level level) =>
        List<Line>((items, capacity, count) => footwork_hero_draw(this, level, items, capacity, count));

    /// <summary>Puts its feet here, at rest.</summary>
    public void Teleport(double x, double y) => Check(footwork_hero_teleport(this, x, y));

    /// <summary>Throws it at this velocity.</summary>
    public void KnockBack(double x, double y) => Check(footwork_hero_knock_back(this, x, y));

    /// <summary>Gives or takes away a move, such as "dash".</summary>
    public void Enable(string state, bool on = true) => Check(footwork_hero_enable(this, state, on ? 1 : 0));

    /// <summary>A blow from the point (x, y). The dead and the invulnerable ignore it.</summary>
    public void Hit(int damage, double x, double y) => Check(footwork_hero_hit(this, damage, x, y));

    /// <summary>Up to its full health. The dead ignore it.</summary>
    public void Heal(int points) => Check(footwork_hero_heal(this, points));

    /// <summary>Even the invulnerable, as a trap does.</summary>
    public void Kill() => Check(footwork_hero_kill(this));

    /// <summary>Starts it afresh, with the moves that it has.</summary>
    public void Revive(double x, double y) => Check(footwork_hero_revive(this, x, y));

    /// <summary>Plays on with the values and states of another tuning.</summary>
    public void Retune(Tuning tuning) => Check(footwork_hero_retune(this, tuning));

    /// <summary>Lands the blows between the two. Call it once a tick, after both have stepped.</summary>
    public void Fight(Enemy enemy) => Check(footwork_fight(this, enemy));

    /// <summary>Copies its state into <paramref name="room"/>, for rolling back. 512 bytes are enough.</summary>
    public Span<byte> Save(Span<byte> room)
    {
        nuint count = 0;
        fixed (byte* first = room) return Filled(footwork_hero_save(this, first, (nuint)room.Length, &count), &count, room);
    }

    /// <summary>Goes back to what a hero with the same states and grid saved.</summary>
    public void Load(ReadOnlySpan<byte> bytes)
    {
        fixed (byte* first = &First(bytes)) Check(footwork_hero_load(this, first, (nuint)bytes.Length));
    }

    /// <inheritdoc/>
    protected override bool ReleaseHandle()
    {
        footwork_hero_destroy(handle);
        return true;
    }
}

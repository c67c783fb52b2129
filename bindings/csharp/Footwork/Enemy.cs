using System;
using static Footwork.Native;

namespace Footwork;

/// <summary>One enemy, for a game whose rules are yours.</summary>
public sealed unsafe class Enemy : Handle
{
    /// <summary>Of a kind such as "boar", with its feet at (x, y). Its id must not be 0.</summary>
    public Enemy(Tuning tuning, Level level, string kind, double x, double y, uint id) =>
        Own(footwork_enemy_spawn(tuning, level, kind, x, y, id, out IntPtr made), made);

    /// <summary>A copy, which plays on independently.</summary>
    public Enemy(Enemy other) => Own(footwork_enemy_copy(other, out IntPtr made), made);

    /// <summary>Its place, velocity, health and state.</summary>
    public Character Now
    {
        get
        {
            Character now;
            Check(footwork_enemy_get(this, &now));
            return now;
        }
    }

    /// <summary>One tick. It goes for the nearest of <paramref name="heroes"/> in sight.</summary>
    public void Step(Level level, Crowd heroes)
    {
        using Crowd.Use use = (heroes ?? throw new ArgumentNullException(nameof(heroes))).Begin();
        fixed (IntPtr* first = use.Handles) Check(footwork_enemy_step(this, level, first, (nuint)heroes.Count));
    }

    /// <summary>Copies the events of its last step, and of the calls since, into <paramref name="room"/>. There are at most 32.</summary>
    public Span<Event> Events(Span<Event> room)
    {
        nuint count = 0;
        fixed (Event* first = room) return Filled(footwork_enemy_events(this, first, (nuint)room.Length, &count), &count, room);
    }

    /// <summary>The clip to draw.</summary>
    public Pose Pose(Level level)
    {
        Pose pose;
        Check(footwork_enemy_pose(this, level, &pose));
        return pose;
    }

    /// <summary>A blow from the point (x, y).</summary>
    public void Hit(int damage, double x, double y) => Check(footwork_enemy_hit(this, damage, x, y));

    /// <inheritdoc/>
    protected override bool ReleaseHandle()
    {
        footwork_enemy_destroy(handle);
        return true;
    }
}

using System;
using static Footwork.Native;

namespace Footwork;

/// <summary>A level being played, with its heroes, enemies, traps, orbs, door and platforms. Players count from 0.</summary>
public sealed unsafe class Game : Handle
{
    /// <summary>It copies the level and the tuning.</summary>
    public Game(Level level, Tuning tuning, int players = 1, int spareEnemies = 0, Rules rulesOff = Rules.None)
    {
        var options = new GameOptions { Players = players, SpareEnemies = spareEnemies, RulesOff = rulesOff };
        Own(footwork_game_create(level, tuning, &options, out IntPtr made), made);
    }

    /// <summary>A cheap copy, which plays on independently: a snapshot to <see cref="Restore"/>.</summary>
    public Game(Game other) => Own(footwork_game_copy(other, out IntPtr made), made);

    /// <summary>Opens a Tiled or LDtk level with its settings. This needs the library that has the readers.</summary>
    public Game(LevelFile file) => Own((file ?? throw new ArgumentNullException(nameof(file))).Open(out IntPtr made), made);

    /// <summary>The tick, the clock, and how the players stand.</summary>
    public Score Score
    {
        get
        {
            Score score;
            Check(footwork_game_score(this, &score));
            return score;
        }
    }

    /// <summary>Of the whole state. It is the same on every machine and in every language.</summary>
    public ulong Hash
    {
        get
        {
            ulong hash;
            Check(footwork_game_hash(this, &hash));
            return hash;
        }
    }

    /// <summary>A line for each part of its level that was passed over or guessed at.</summary>
    public string Warnings => Text((text, capacity, count) => footwork_game_warnings(this, text, capacity, count));

    /// <summary>One tick, for the first player.</summary>
    public void Step(Input input) => Check(footwork_game_step(this, &input, 1));

    /// <summary>One tick, with an input for each player.</summary>
    public void Step(ReadOnlySpan<Input> inputs)
    {
        fixed (Input* first = &First(inputs)) Check(footwork_game_step(this, first, (nuint)inputs.Length));
    }

    /// <summary>A player's hero.</summary>
    public Character Hero(int player = 0)
    {
        Character hero;
        Check(footwork_game_hero(this, Index(player), &hero));
        return hero;
    }

    /// <summary>Copies each enemy into <paramref name="room"/>.</summary>
    public Span<Character> Enemies(Span<Character> room)
    {
        nuint count = 0;
        fixed (Character* first = room) return Filled(footwork_game_enemies(this, first, (nuint)room.Length, &count), &count, room);
    }

    /// <summary>Copies how each thing stands into <paramref name="room"/>, in the level's order.</summary>
    public Span<Thing> Things(Span<Thing> room)
    {
        nuint count = 0;
        fixed (Thing* first = room) return Filled(footwork_game_things(this, first, (nuint)room.Length, &count), &count, room);
    }

    /// <summary>Copies each shot that is in flight into <paramref name="room"/>.</summary>
    public Span<Projectile> Projectiles(Span<Projectile> room)
    {
        nuint count = 0;
        fixed (Projectile* first = room)
            return Filled(footwork_game_projectiles(this, first, (nuint)room.Length, &count), &count, room);
    }

    /// <summary>Copies the events of the last step into <paramref name="room"/>. There are at most 256.</summary>
    public Span<Event> Events(Span<Event> room)
    {
        nuint count = 0;
        fixed (Event* first = room) return Filled(footwork_game_events(this, first, (nuint)room.Length, &count), &count, room);
    }

    /// <summary>The room that a player is in.</summary>
    public Room Room(int player = 0)
    {
        Room room;
        Check(footwork_game_room(this, Index(player), &room));
        return room;
    }

    /// <summary>The clip to draw for a hero or an enemy.</summary>
    public Pose Pose(uint id)
    {
        Pose pose;
        Check(footwork_game_pose(this, id, &pose));
        return pose;
    }

    /// <summary>What a player's hero touches.</summary>
    public Contacts Contacts(int player = 0)
    {
        var contacts = new Contacts { Size = (uint)sizeof(Contacts) };
        Check(footwork_game_contacts(this, Index(player), &contacts));
        return contacts;
    }

    /// <summary>What a player's swing hurts on this tick. All zero if nothing.</summary>
    public Strike Strike(int player = 0)
    {
        Strike strike;
        Check(footwork_game_strike(this, Index(player), &strike));
        return strike;
    }

    /// <summary>The first solid that a line meets.</summary>
    public RayHit Raycast(Point from, Point to)
    {
        RayHit hit;
        Check(footwork_game_raycast(this, from.X, from.Y, to.X, to.Y, &hit));
        return hit;
    }

    /// <summary>Outlines each solid and character in an area.</summary>
    public Line[] Draw(Box area) => List<Line>((items, capacity, count) =>
    {
        Box seen = area;
        return footwork_game_draw(this, &seen, items, capacity, count);
    });

    /// <summary>A blow to a hero or an enemy, from the point (x, y).</summary>
    public void Hit(uint id, int damage, double x, double y) => Check(footwork_game_hit(this, id, damage, x, y));

    /// <summary>Up to its full health.</summary>
    public void Heal(int player, int points) => Check(footwork_game_heal(this, Index(player), points));

    /// <summary>As a trap does.</summary>
    public void Kill(int player) => Check(footwork_game_kill(this, Index(player)));

    /// <summary>Throws a hero at this velocity.</summary>
    public void KnockBack(int player, double x, double y) =>
        Check(footwork_game_knock_back(this, Index(player), x, y));

    /// <summary>Gives or takes away a move, such as "dash".</summary>
    public void Enable(int player, string state, bool on = true) =>
        Check(footwork_game_enable(this, Index(player), state, on ? 1 : 0));

    /// <summary>Puts a hero's feet here, at rest.</summary>
    public void Teleport(int player, double x, double y) =>
        Check(footwork_game_teleport(this, Index(player), x, y));

    /// <summary>Takes one of the spare enemies' slots, and gives the id.</summary>
    public uint SpawnEnemy(string kind, double x, double y)
    {
        uint id;
        Check(footwork_game_spawn_enemy(this, kind, x, y, &id));
        return id;
    }

    /// <summary>At once, with no event.</summary>
    public void RemoveEnemy(uint id) => Check(footwork_game_remove_enemy(this, id));

    /// <summary>Flags are the names in the level's "needs" and "grants".</summary>
    public bool Flag(string name)
    {
        int on;
        Check(footwork_game_flag(this, name, &on));
        return on != 0;
    }

    /// <summary>Opens or shuts the gates that need it.</summary>
    public void SetFlag(string name, bool on = true) => Check(footwork_game_set_flag(this, name, on ? 1 : 0));

    /// <summary>A copy of the tuning that it plays by.</summary>
    public Tuning CopyTuning() => new(this);

    /// <summary>Plays on with other values. The states and the tick rate must be the same.</summary>
    public void Retune(Tuning tuning) => Check(footwork_game_retune(this, tuning));

    /// <summary>Plays on with the tiles and solids of a level that has the same grid.</summary>
    public void SetTerrain(Level level) => Check(footwork_game_set_terrain(this, level));

    /// <summary>Becomes the same as <paramref name="other"/>. Between copies of one game it allocates nothing.</summary>
    public void Restore(Game other) => Check(footwork_game_restore(this, other));

    /// <summary>Its state, for a file or the wire.</summary>
    public byte[] Save() => List<byte>((bytes, capacity, count) => footwork_game_save(this, bytes, capacity, count));

    /// <summary>Goes back to what a game that was made in the same way saved.</summary>
    public void Load(ReadOnlySpan<byte> bytes)
    {
        fixed (byte* first = &First(bytes)) Check(footwork_game_load(this, first, (nuint)bytes.Length));
    }

    /// <inheritdoc/>
    protected override bool ReleaseHandle()
    {
        footwork_game_destroy(handle);
        return true;
    }
}

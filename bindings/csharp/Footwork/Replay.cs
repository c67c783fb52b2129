using System;
using static Footwork.Native;

namespace Footwork;

/// <summary>The inputs to a game, and what they led to. Ticks count from 1.</summary>
public sealed unsafe class Replay : Handle
{
    /// <summary>An empty recording that starts from the game as it is now.</summary>
    public Replay(Game game) => Own(footwork_replay_create(game, out IntPtr made), made);

    /// <summary>From the text of a replay file.</summary>
    public Replay(string text) => Own(footwork_replay_from_text(text, out IntPtr made), made);

    /// <summary>How many it holds.</summary>
    public int Ticks
    {
        get
        {
            nuint ticks;
            Check(footwork_replay_ticks(this, &ticks));
            return (int)ticks;
        }
    }

    /// <summary>Steps the game for its first player, and adds that tick.</summary>
    public void Record(Game game, Input input) => Check(footwork_replay_record(this, game, &input, 1));

    /// <summary>The same, with an input for each player.</summary>
    public void Record(Game game, ReadOnlySpan<Input> inputs)
    {
        fixed (Input* first = &First(inputs)) Check(footwork_replay_record(this, game, first, (nuint)inputs.Length));
    }

    /// <summary>Copies each player's input on a tick into <paramref name="room"/>.</summary>
    public Span<Input> Inputs(int tick, Span<Input> room)
    {
        nuint count = 0;
        fixed (Input* first = room)
            return Filled(footwork_replay_inputs(this, Index(tick), first, (nuint)room.Length, &count), &count, room);
    }

    /// <summary>Plays it on a copy of a newly made game. Null if every tick ends as it was recorded.</summary>
    public int? FirstDifference(Game game)
    {
        nuint tick;
        Check(footwork_replay_verify(this, game, &tick));
        return tick == 0 ? null : (int)tick;
    }

    /// <summary>As a replay file holds it.</summary>
    public string ToText() => Text((text, capacity, count) => footwork_replay_text(this, text, capacity, count));

    /// <inheritdoc/>
    protected override bool ReleaseHandle()
    {
        footwork_replay_destroy(handle);
        return true;
    }
}

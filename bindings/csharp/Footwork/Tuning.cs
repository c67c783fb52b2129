using System;
using static Footwork.Native;

namespace Footwork;

/// <summary>The tick rate, how heroes feel, and the kinds of state, enemy and thing. Its values are in tiles.</summary>
public sealed unsafe class Tuning : Handle
{
    /// <summary>From "default", "classic", "basic", "precision" or "plain", at 30 to 240 ticks a second.</summary>
    public Tuning(string preset = "default", int hertz = 60) =>
        Own(footwork_tuning_create(preset, hertz, out IntPtr made), made);

    internal Tuning(Game game) => Own(footwork_game_tuning(game, out IntPtr made), made);

    /// <summary>A value of the hero, such as "jump.height". What is already made keeps its own until it is retuned.</summary>
    public double this[string key]
    {
        get => this["hero", key];
        set => this["hero", key] = value;
    }

    /// <summary>A value of a kind of enemy. A switch is 0 or 1.</summary>
    public double this[string kind, string key]
    {
        get
        {
            double value;
            Check(footwork_tuning_get(this, kind, key, &value));
            return value;
        }
        set => Check(footwork_tuning_set(this, kind, key, value));
    }

    /// <summary>Every value of the hero or of a kind of enemy, with its range and help, for an inspector.</summary>
    public Field[] Fields(string kind = "hero") =>
        List<Field>((items, capacity, count) => footwork_tuning_fields(this, kind, items, capacity, count));

    /// <summary>The hero's states, highest priority first.</summary>
    public StateInfo[] States() =>
        List<StateInfo>((items, capacity, count) => footwork_tuning_states(this, items, capacity, count));

    /// <summary>Adds a kind of enemy as a copy of another, perhaps with other states, such as "patrol, chase".</summary>
    public void AddEnemy(string kind, string extends, string? states = null) =>
        Check(footwork_tuning_add_enemy(this, kind, extends, states));

    /// <summary>Gives the hero a state of your own, or replaces the one of that name.</summary>
    public void Add(HeroState state) => (state ?? throw new ArgumentNullException(nameof(state))).AddTo(this);

    /// <summary>Adds a kind of thing of your own.</summary>
    public void Add(ThingBehaviour kind) => (kind ?? throw new ArgumentNullException(nameof(kind))).AddTo(this);

    /// <inheritdoc/>
    protected override bool ReleaseHandle()
    {
        footwork_tuning_destroy(handle);
        return true;
    }
}

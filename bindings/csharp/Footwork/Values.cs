using System;

namespace Footwork;

/// <summary>A place or a vector, in the units of its level.</summary>
public partial struct Point
{
    /// <summary>From its coordinates.</summary>
    public Point(double x, double y) => (X, Y) = (x, y);

    /// <summary>Where to draw something that is <paramref name="blend"/> of the way to <paramref name="to"/>.</summary>
    public readonly Point Toward(Point to, double blend) => new(X + (to.X - X) * blend, Y + (to.Y - Y) * blend);

    /// <inheritdoc/>
    public override readonly string ToString() => FormattableString.Invariant($"({X:0.###}, {Y:0.###})");
}

public partial struct Box
{
    /// <summary>From two opposite corners.</summary>
    public Box(double left, double bottom, double right, double top) =>
        (Left, Bottom, Right, Top) = (left, bottom, right, top);

    /// <summary>For a thing of the usual size, whose feet are here.</summary>
    public static Box At(double x, double y) => new(x, y, x, y);
}

public partial struct Input
{
    /// <summary>These buttons, and no stick.</summary>
    public static implicit operator Input(Buttons buttons) => new() { Buttons = buttons };
}

/// <summary>What a surface does to a body that stands on it.</summary>
public partial struct Material
{
    /// <summary>Rock, unless you say otherwise.</summary>
    public Material() => Friction = 1;
}

/// <summary>Turns frames of any length into fixed ticks.</summary>
/// <param name="hertz">That of the tuning.</param>
public sealed class FrameClock(int hertz = 60)
{
    private const double LongestFrameSeconds = 0.25;

    /// <summary>How far the frame is between the last two ticks, from 0 to 1.</summary>
    public double Blend { get; private set; }

    /// <summary>How many ticks to run for a frame of this length. Most of a stall is dropped.</summary>
    public int Advance(double seconds)
    {
        double owed = Blend + (seconds > 0 ? Math.Min(seconds, LongestFrameSeconds) : 0) * hertz;
        Blend = owed % 1;
        return (int)owed;
    }
}

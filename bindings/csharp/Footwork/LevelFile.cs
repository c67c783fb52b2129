using System;
using static Footwork.Native;

namespace Footwork;

/// <summary>A Tiled or LDtk level with its settings, as the <c>footwork</c> program plays it.</summary>
/// <param name="path">Of the file.</param>
public sealed unsafe class LevelFile(string path)
{
    /// <summary>The size of a tile in your units.</summary>
    public double PixelsPerTile { get; set; } = 1;

    /// <summary>Whether y is 0 at the top of the level, as in its editor.</summary>
    public bool YDown { get; set; }

    /// <summary>One of the file's levels.</summary>
    public string? Level { get; set; }

    /// <summary>A preset, or a tuning file.</summary>
    public string? Tuning { get; set; }

    /// <summary>A settings file, in place of the one beside it.</summary>
    public string? Settings { get; set; }

    /// <summary>Lends its states and its kinds of thing and enemy.</summary>
    public Tuning? Kinds { get; set; }

    /// <summary>With null <paramref name="options"/> it makes a game, and otherwise a solution.</summary>
    internal Status Open(out IntPtr made, SolveOptions* options = null)
    {
        using Utf8 file = new(path), level = new(Level), tuning = new(Tuning), settings = new(Settings);
        Tuning? kinds = Kinds;
        bool isHeld = false;
        kinds?.DangerousAddRef(ref isHeld);
        var source = new Source
        {
            Size = (uint)sizeof(Source),
            PixelsPerTile = PixelsPerTile,
            YDown = YDown,
            File = file.Bytes,
            Level = level.Bytes,
            Tuning = tuning.Bytes,
            Settings = settings.Bytes,
            Kinds = kinds?.DangerousGetHandle() ?? IntPtr.Zero,
        };
        Status status = options == null ? footwork_game_open(&source, out made) : footwork_check(&source, options, out made);
        kinds?.DangerousRelease();
        return status;
    }
}

using System;
using System.Runtime.InteropServices;
using static Footwork.Native;

namespace Footwork;

/// <summary>Adds to <paramref name="sink"/> each solid of yours that overlaps or touches <paramref name="area"/>.</summary>
public delegate void SolidQuery(Box area, Sink sink);

/// <summary>Takes the solids that a <see cref="SolidQuery"/> finds. Ids are yours, from 1 to 2^28 - 1.</summary>
public readonly unsafe ref struct Sink
{
    private readonly IntPtr sink;

    internal Sink(IntPtr sink) => this.sink = sink;

    /// <summary>A box, with how far it moved since the last tick.</summary>
    public void Add(uint id, Box box, Fill fill = Fill.Solid, Point motion = default, Material? material = null) =>
        Add(new Solid { Id = id, Box = box, Fill = fill, Motion = motion }, material ?? new Material());

    /// <summary>A convex polygon of 2 to 16 corners.</summary>
    public void Add(uint id, ReadOnlySpan<Point> corners, Fill fill = Fill.Solid, Point motion = default,
        Material? material = null)
    {
        fixed (Point* first = &First(corners))
        {
            Add(new Solid { Id = id, Corners = first, Count = (uint)corners.Length, Fill = fill, Motion = motion },
                material ?? new Material());
        }
    }

    private void Add(Solid solid, Material material)
    {
        solid.Size = (uint)sizeof(Solid);
        solid.Material = &material;
        Check(footwork_sink_add(sink, &solid));
    }
}

/// <summary>Tiles, solids and things, in your own units. They may change between steps.</summary>
public sealed unsafe class Level : Handle
{
    private static readonly Query Ask = OnQuery;

    private SolidQuery? query;
    private GCHandle self;

    /// <summary>An empty level.</summary>
    public Level(Grid grid)
    {
        grid.Size = (uint)sizeof(Grid);
        Own(footwork_level_from_grid(&grid, out IntPtr made), made);
    }

    /// <summary>From a drawing: <c>#</c> is solid, <c>-</c> one-way, <c>@</c> the start, <c>*</c> an orb and <c>D</c> the door.</summary>
    public Level(string drawing, double pixelsPerTile = 1, bool yDown = false) =>
        Own(footwork_level_from_text_in(drawing, pixelsPerTile, yDown ? 1 : 0, out IntPtr made), made);

    /// <summary>Fills one cell of the grid.</summary>
    public void SetTile(int x, int y, Fill fill) => Check(footwork_level_set_tile(this, x, y, fill));

    /// <summary>A new fill for tiles: what <paramref name="over"/> holds, and an outline within one tile.</summary>
    public Fill DefineTile(ReadOnlySpan<Point> corners, Fill fill = Fill.Solid, Material? material = null,
        Fill over = Fill.Empty)
    {
        Material surface = material ?? new Material();
        int made;
        fixed (Point* first = &First(corners))
            Check(footwork_level_define_tile(this, over, first, (nuint)corners.Length, fill, &surface, &made));
        return (Fill)made;
    }

    /// <summary>The cell that a solid's id stands for, or null if it is no tile.</summary>
    public (int X, int Y)? CellOf(uint solid)
    {
        int x, y;
        Status status = footwork_level_cell_of(this, solid, &x, &y);
        if (status == Status.NotFound) return null;
        Check(status);
        return (x, y);
    }

    /// <summary>Adds an outline of 2 to 1,024 corners, convex or not, and gives its id.</summary>
    public uint AddSolid(ReadOnlySpan<Point> corners, Fill fill = Fill.Solid, Material? material = null)
    {
        Material surface = material ?? new Material();
        uint id;
        fixed (Point* first = &First(corners))
            Check(footwork_level_add_solid(this, first, (nuint)corners.Length, fill, &surface, &id));
        return id;
    }

    /// <summary>Adds a box, and gives its id.</summary>
    public uint AddSolid(Box box, Fill fill = Fill.Solid, Material? material = null) =>
        AddSolid(stackalloc Point[]
        {
            new(box.Left, box.Bottom), new(box.Right, box.Bottom), new(box.Right, box.Top), new(box.Left, box.Top),
        }, fill, material);

    /// <summary>Puts it at (x, y) from where it was added, carrying and pushing characters. At most once a tick.</summary>
    public void MoveSolid(uint id, double x, double y) => Check(footwork_level_move_solid(this, id, x, y));

    /// <summary>The same, but it carries nobody.</summary>
    public void PlaceSolid(uint id, double x, double y) => Check(footwork_level_place_solid(this, id, x, y));

    /// <summary>Takes it away for good.</summary>
    public void RemoveSolid(uint id) => Check(footwork_level_remove_solid(this, id));

    /// <summary>Has the level ask you for more solids on every step. Null stops that.</summary>
    public void SetQuery(SolidQuery? ask)
    {
        if (!self.IsAllocated) self = GCHandle.Alloc(this, GCHandleType.Weak);
        Check(footwork_level_set_query(this, ask == null ? null! : Ask, GCHandle.ToIntPtr(self)));
        query = ask;
    }

    /// <summary>The first solid that a line meets.</summary>
    public RayHit Raycast(Point from, Point to)
    {
        RayHit hit;
        Check(footwork_level_raycast(this, from.X, from.Y, to.X, to.Y, &hit));
        return hit;
    }

    /// <summary>Outlines each tile and solid in an area.</summary>
    public Line[] Draw(Box area) => List<Line>((items, capacity, count) =>
    {
        Box seen = area;
        return footwork_level_draw(this, &seen, items, capacity, count);
    });

    /// <summary>Adds a role such as "spawn" or "door", or a kind of enemy or thing, and gives its number.</summary>
    public int AddThing(string name, Box box)
    {
        nuint index;
        Check(footwork_level_add_thing(this, name, &box, &index));
        return (int)index;
    }

    /// <summary>Adds a place to a thing's path.</summary>
    public void AddStop(int thing, double x, double y) => Check(footwork_level_add_stop(this, Index(thing), x, y));

    /// <summary>Sets a thing's property, such as "speed". Lengths are in tiles.</summary>
    public void SetProperty(int thing, string key, double value) =>
        Check(footwork_level_set_number(this, Index(thing), key, value));

    /// <summary>Sets a thing's property, such as "needs" or "grants".</summary>
    public void SetProperty(int thing, string key, string value) =>
        Check(footwork_level_set_text(this, Index(thing), key, value));

    /// <inheritdoc/>
    protected override bool ReleaseHandle()
    {
        footwork_level_destroy(handle);
        if (self.IsAllocated) self.Free();
        return true;
    }

    [MonoPInvokeCallback(typeof(Query))]
    private static void OnQuery(IntPtr user, Box* area, IntPtr sink)
    {
        if (HasThrown) return;
        try
        {
            ((Level)GCHandle.FromIntPtr(user).Target).query!(*area, new Sink(sink));
        }
        catch (Exception problem)
        {
            Keep(problem);
        }
    }
}

using System;
using System.Collections.Concurrent;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Footwork;

internal static unsafe partial class Native
{
    /// <summary>What a callback threw. It cannot pass through the library, so it waits here.</summary>
    [ThreadStatic]
    private static ExceptionDispatchInfo? thrown;

    internal delegate Status Filler<T>(T* items, nuint capacity, nuint* count) where T : unmanaged;

    /// <summary>If so, no more callbacks are run until the call that is under way returns.</summary>
    internal static bool HasThrown => thrown != null;

    internal static void Keep(Exception problem) => thrown ??= ExceptionDispatchInfo.Capture(problem);

    internal static void Check(Status status)
    {
        if (thrown is { } problem)
        {
            thrown = null;
            problem.Throw();
        }
        if (status == Status.Ok) return;
        string message = Marshal.PtrToStringUTF8((IntPtr)footwork_last_error());
        throw status switch
        {
            Status.BadArgument or Status.NotFound => new ArgumentException(message),
            Status.BadData => new FormatException(message),
            Status.OutOfMemory => new InsufficientMemoryException(message),
            Status.Cancelled => new OperationCanceledException(message),
            Status.Unsupported => new NotSupportedException(message),
            _ => (Exception)new InvalidOperationException(message),
        };
    }

    /// <summary>The part of <paramref name="room"/> that a call filled.</summary>
    internal static Span<T> Filled<T>(Status status, nuint* count, Span<T> room)
    {
        if (*count > (nuint)room.Length && !HasThrown)
            throw new ArgumentException($"there are {*count} items, and room for {room.Length}", nameof(room));
        Check(status);
        return room[..(int)*count];
    }

    internal static T[] List<T>(Filler<T> fill) where T : unmanaged
    {
        nuint count;
        Check(fill(null, 0, &count));
        var items = new T[count];
        fixed (T* first = items) Check(fill(first, count, &count));
        return items;
    }

    internal static string Text(Filler<byte> fill)
    {
        byte[] bytes = List(fill);
        return Encoding.UTF8.GetString(bytes, 0, bytes.Length - 1);
    }

    /// <summary>For pinning. Some builds of Mono cannot pin or index a read-only span itself.</summary>
    internal static ref T First<T>(ReadOnlySpan<T> items) => ref MemoryMarshal.GetReference(items);

    internal static nuint Index(int index) =>
        index >= 0 ? (nuint)index : throw new ArgumentOutOfRangeException(nameof(index), "it must not be negative");
}

/// <summary>Makes each name into a string once, so that reading a state or an event leaves no garbage.</summary>
internal static class Names
{
    private static readonly ConcurrentDictionary<ulong, string> Known = new();

    internal static string Of(Span<byte> room)
    {
        Span<byte> bytes = room[..room.IndexOf((byte)0)];
        ulong hash = 14695981039346656037; // FNV-1a.
        foreach (byte letter in bytes) hash = (hash ^ letter) * 1099511628211;
        return Known.TryGetValue(hash, out string name) ? name : Known[hash] = Encoding.UTF8.GetString(bytes);
    }
}

/// <summary>A text for a struct that the library reads during one call.</summary>
internal readonly unsafe struct Utf8(string? text) : IDisposable
{
    private readonly IntPtr bytes = Marshal.StringToCoTaskMemUTF8(text);

    internal byte* Bytes => (byte*)bytes;

    public void Dispose() => Marshal.FreeCoTaskMem(bytes);
}

/// <summary>Compilers that work ahead of time, such as Unity's IL2CPP, know callbacks by this name.</summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class MonoPInvokeCallbackAttribute(Type type) : Attribute
{
    public Type Type { get; } = type;
}

/// <summary>Owns something of the library's. Dispose of it, or leave it to the collector, in any order.</summary>
public abstract class Handle : SafeHandle
{
    private protected Handle() : base(IntPtr.Zero, true) { }

    /// <inheritdoc/>
    public override bool IsInvalid => handle == IntPtr.Zero;

    /// <summary>Takes what a call made, even if a callback threw during it.</summary>
    private protected void Own(Status status, IntPtr made)
    {
        if (status == Status.Ok) SetHandle(made);
        Native.Check(status);
    }
}

using System;
using System.Runtime.InteropServices;

namespace Footwork;

/// <summary>Keeps an object alive for callbacks: until this is disposed of, or else until the library releases it.</summary>
internal sealed class Lent(object target) : IDisposable
{
    private static readonly Native.Release Free = OnRelease;

    private bool isHandedOver;

    internal static IntPtr Release { get; } = Marshal.GetFunctionPointerForDelegate(Free);

    internal IntPtr User { get; } = GCHandle.ToIntPtr(GCHandle.Alloc(target));

    internal static T Target<T>(IntPtr user) => (T)GCHandle.FromIntPtr(user).Target;

    internal void HandOver() => isHandedOver = true;

    public void Dispose()
    {
        if (!isHandedOver) OnRelease(User);
    }

    [MonoPInvokeCallback(typeof(Native.Release))]
    private static void OnRelease(IntPtr user) => GCHandle.FromIntPtr(user).Free();
}

#include "ui/desktop/native_screen.h"

#ifdef _WIN32
#include <windows.h>
#elif defined(__APPLE__)
#include <CoreGraphics/CoreGraphics.h>
#endif

namespace clockslide::ui::native {

bool askToRecordScreen()
{
#ifdef __APPLE__
    if (__builtin_available(macOS 11, *))
        return CGPreflightScreenCaptureAccess() || CGRequestScreenCaptureAccess();
#endif
    return true;
}

bool reducesMotion()
{
#ifdef _WIN32
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    return !animates;
#elif defined(__APPLE__)
    return CFPreferencesGetAppBooleanValue(CFSTR("reduceMotion"), CFSTR("com.apple.universalaccess"), nullptr);
#else
    return false;
#endif
}

#ifdef _WIN32
bool copyScreen(int x, int y, int width, int height, void *pixels)
{
    HDC screen = GetDC(nullptr);
    HDC memory = CreateCompatibleDC(screen);
    HBITMAP bitmap = CreateCompatibleBitmap(screen, width, height);
    HGDIOBJ before = SelectObject(memory, bitmap);
    const bool isCopied = bitmap && BitBlt(memory, 0, 0, width, height, screen, x, y, SRCCOPY);
    SelectObject(memory, before); // GetDIBits() takes no bitmap that is selected.
    BITMAPINFO format{};
    format.bmiHeader.biSize = sizeof format.bmiHeader;
    format.bmiHeader.biWidth = width;
    format.bmiHeader.biHeight = -height; // So the top row comes first.
    format.bmiHeader.biPlanes = 1;
    format.bmiHeader.biBitCount = 32;
    format.bmiHeader.biCompression = BI_RGB;
    const bool isRead =
        isCopied && GetDIBits(screen, bitmap, 0, static_cast<UINT>(height), pixels, &format, DIB_RGB_COLORS) == height;
    DeleteObject(bitmap);
    DeleteDC(memory);
    ReleaseDC(nullptr, screen);
    return isRead;
}
#endif

} // namespace clockslide::ui::native

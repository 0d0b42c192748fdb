#pragma once

// The image operations, whichever version has them. OpenCV 5 has moved those on outlines to a module of their own.

#include <opencv2/imgproc.hpp>

#if CV_VERSION_MAJOR >= 5
#include <opencv2/geometry.hpp>
#endif

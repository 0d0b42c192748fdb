# Builds the libraries for Windows from Debian's sources. Each step resumes, and runs again only if its options change.
windows_root=$cache/windows/root
windows_toolchain=$root/app/package/windows/toolchain.cmake
# Little of Clockslide's time is spent in these libraries, and a higher level takes far longer to compile.
quick_to_build=(-DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG')

# Builds the source package NAME with CMake, and installs it into the root.
cross_build() {
    local name=$1 folder=$cache/windows/$1
    local options=(-G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$windows_root" "${@:2}")
    [[ $(cat "$folder.done" 2>/dev/null) != "${options[*]}" ]] || return 0
    echo "Building $name for Windows, once, in $folder" >&2
    fetch_source "$name"
    cmake -S "$cache/sources/$name" -B "$folder" --toolchain "$windows_toolchain" \
        -DCMAKE_FIND_ROOT_PATH="$windows_root" "${options[@]}"
    cmake --build "$folder" --parallel "$(nproc)"
    cmake --install "$folder" --strip >/dev/null
    echo "${options[*]}" >"$folder.done"
}

build_qt() {
    local host unused=(
        concurrent dbus network sql xml pkg_config system_zlib
        direct2d1_1 movie systemtrayicon textmarkdownwriter textodfwriter tuiotouch vulkan
        colordialog columnview commandlinkbutton datawidgetmapper dial dockwidget errormessage fontcombobox fontdialog
        graphicsview itemmodeltester lcdnumber mdiarea scroller splashscreen style_windowsvista toolbox
        undoview wizard
        tabletevent # Debian's source lacks Wintab.
    )
    unused=("${unused[@]/#/-DFEATURE_}")
    mapfile -t host < <(host_qt_options)
    # Qt keeps the stack of PCRE2's compiled patterns in a thread_local. MinGW frees such a variable before it runs
    # its destructor, so a thread that has matched a pattern could crash as it ends.
    cross_build qt6-base "${host[@]}" -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no "${unused[@]/%/=OFF}" \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON "${quick_to_build[@]}" -DCMAKE_C_FLAGS=-DPCRE2_DISABLE_JIT
}

build_image_formats() {
    local host
    mapfile -t host < <(host_qt_options)
    cross_build qt6-imageformats "${host[@]}" -DFEATURE_jasper=OFF -DFEATURE_mng=OFF
}

# Clockslide's pictures are small, so OpenCV's copies of each loop for newer processors are not worth their time.
build_opencv() {
    local unused=(
        WITH_{1394,ADE,DIRECTX,DSHOW,EIGEN,FFMPEG,GSTREAMER,IPP,ITT,JASPER,JPEG,LAPACK,MSMF,OPENCL,OPENEXR,OPENJPEG}
        WITH_{PNG,PROTOBUF,QUIRC,TIFF,VTK,WEBP,WIN32UI} BUILD_{JAVA,PERF_TESTS,TESTS,ZLIB,opencv_apps}
        CV_TRACE ENABLE_PRECOMPILED_HEADERS OPENCV_GENERATE_SETUPVARS
    )
    unused=("${unused[@]/#/-D}")
    cross_build opencv -DBUILD_LIST=core,imgproc -DBUILD_SHARED_LIBS=ON -DCPU_DISPATCH= "${unused[@]/%/=OFF}" \
        '-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG' -DZLIB_LIBRARY=/usr/x86_64-w64-mingw32/lib/libz.a \
        -DOPENCV_DLLVERSION= -DOPENCV_BIN_INSTALL_PATH=bin -DOPENCV_LIB_ARCHIVE_INSTALL_PATH=lib
}

# Debian 12's OpenAL Soft dates from 2018, so it is taken from Debian 13.
build_openal() {
    local unused=(-DALSOFT_{EAX,EMBED_HRTF_DATA,EXAMPLES,UPDATE_BUILD_VERSION,UTILS}
        -DALSOFT_INSTALL_{AMBDEC_PRESETS,CONFIG,HRTF_DATA})
    fetch_source openal-soft trixie
    cross_build openal-soft "${unused[@]/%/=OFF}" "${quick_to_build[@]}" -DALSOFT_REQUIRE_WASAPI=ON
}

# SQLite has no CMake files. Its own makefile joins its sources into one, which needs no configuring.
build_sqlite() {
    local folder=$cache/windows/sqlite3
    local options=(-Os -s -DSQLITE_OMIT_LOAD_EXTENSION '-DSQLITE_API=__declspec(dllexport)')
    [[ $(cat "$folder.done" 2>/dev/null) != "${options[*]}" ]] || return 0
    fetch_source sqlite3
    mkdir -p "$folder" "$windows_root"/{bin,include,lib}
    (cd "$folder" && "$cache/sources/sqlite3/configure" --disable-tcl && make sqlite3.c) >/dev/null
    x86_64-w64-mingw32-gcc-posix "${options[@]}" -shared "$folder/sqlite3.c" -o "$windows_root/bin/sqlite3.dll" \
        -Wl,--out-implib,"$windows_root/lib/libsqlite3.dll.a"
    cp "$folder/sqlite3.h" "$windows_root/include"
    echo "${options[*]}" >"$folder.done"
}

# cgif builds with Meson, which its two files do not need. Like OpenAL Soft, it is taken from Debian 13.
build_cgif() {
    local folder=$cache/windows/cgif source=$cache/sources/cgif options=(-std=c99 -O2 -s)
    [[ $(cat "$folder.done" 2>/dev/null) != "${options[*]}" ]] || return 0
    fetch_source cgif trixie
    mkdir -p "$windows_root"/{bin,include,lib}
    x86_64-w64-mingw32-gcc-posix "${options[@]}" -shared -I"$source/inc" "$source"/src/cgif{,_raw}.c \
        -o "$windows_root/bin/cgif.dll" -Wl,--out-implib,"$windows_root/lib/libcgif.dll.a"
    cp "$source/inc/cgif.h" "$windows_root/include"
    echo "${options[*]}" >"$folder.done"
}

build_windows_libraries() {
    need_to_cross_build
    need g++-mingw-w64-x86-64-posix libz-mingw-w64-dev make tcl
    build_qt
    build_image_formats
    build_opencv
    build_openal
    build_sqlite
    build_cgif
    cp -u /usr/include/xxhash.h "$windows_root/include" # Clockslide uses xxHash as a header alone.
}

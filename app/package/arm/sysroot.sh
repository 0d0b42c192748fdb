# Unpacks Debian's ARM packages into a folder of their own, as installing them would displace some of the machine's.
arm_root=$cache/arm/root

make_arm_root() {
    local packages=(qt6-base-dev libopencv-imgproc-dev libxxhash-dev libsqlite3-dev libopenal-dev libcgif-dev
        libstdc++-12-dev)
    local archives=$cache/apt/archives package link
    [[ $(cat "$arm_root.done" 2>/dev/null) != "${packages[*]}" ]] || return 0
    echo "Unpacking Debian's ARM libraries, once, in $arm_root" >&2
    private_apt '' install -y --download-only --no-install-recommends "${packages[@]}"
    rm -rf "$arm_root"
    mkdir -p "$arm_root"
    for package in "$archives"/*.deb; do
        dpkg-deb -x "$package" "$arm_root"
    done
    # An absolute link would lead out of the folder.
    find "$arm_root" -type l -lname '/*' | while read -r link; do
        ln -sfnr "$arm_root$(readlink "$link")" "$link"
    done
    # Installing would link these, which OpenCV needs, into the folder of libraries.
    ln -sfr "$arm_root"/usr/lib/aarch64-linux-gnu/{blas/libblas.so.3,lapack/liblapack.so.3,.}
    rm "$archives"/*.deb
    echo "${packages[*]}" >"$arm_root.done"
}

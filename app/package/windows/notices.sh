# Gathers the copyright notices and the licences of all that the Windows packages bundle.

# Takes the notices' folder, what is covered, Debian's source package with its version, and its copyright file.
add_notice() {
    local folder=$1 covered=$2 name=$3 version=$4 copyright=$5
    cp "$copyright" "$folder/$name.txt"
    printf '\n%s\n    Source: %s %s\n    Notices: %s.txt\n' "$covered" "$name" "$version" "$name" >>"$folder/README.txt"
}

notice_of_source() {
    local debian=$cache/sources/$2/debian
    add_notice "$1" "$3" "$2" "$(dpkg-parsechangelog -l "$debian/changelog" -S Version)" "$debian/copyright"
}

notice_of_installed() {
    local name version
    read -r name version < <(dpkg-query -W -f '${source:Package} ${source:Version}\n' "$2")
    add_notice "$1" "$3" "$name" "$version" "/usr/share/doc/$2/copyright"
}

write_notices() {
    local folder=$1 licence
    mkdir -p "$folder/licences"
    cp "$root/app/package/windows/notices.txt" "$folder/README.txt"
    notice_of_source "$folder" qt6-base \
        'Qt, with FreeType, HarfBuzz, libjpeg-turbo, libpng, PCRE2, zlib and others: Qt6*.dll, plugins'
    notice_of_source "$folder" qt6-imageformats "Qt's image formats, with libtiff and libwebp: qtiff.dll, qwebp.dll"
    notice_of_installed "$folder" qt6-translations-l10n "Qt's translations: translations"
    notice_of_source "$folder" opencv 'OpenCV: libopencv_*.dll'
    notice_of_installed "$folder" libz-mingw-w64 'zlib: within OpenCV'
    notice_of_source "$folder" openal-soft 'OpenAL Soft: OpenAL32.dll'
    notice_of_source "$folder" sqlite3 'SQLite: sqlite3.dll'
    notice_of_source "$folder" cgif 'cgif: cgif.dll'
    notice_of_installed "$folder" libxxhash-dev 'xxHash: within both programs'
    notice_of_installed "$folder" gcc-mingw-w64-base "GCC's libraries: libgcc_s_seh-1.dll, libstdc++-6.dll"
    notice_of_installed "$folder" mingw-w64-common "MinGW-w64's runtime: libwinpthread-1.dll, and within each program and DLL"
    notice_of_installed "$folder" nsis-common 'NSIS: the installer and uninstall.exe'
    # Debian's notices refer to these texts instead of repeating them.
    for licence in /usr/share/common-licenses/*; do
        ! grep -qF "$licence" "$folder"/*.txt || cp "$licence" "$folder/licences/${licence##*/}.txt"
    done
    cp /usr/share/common-licenses/LGPL-3 "$folder/licences/LGPL-3.txt"
}

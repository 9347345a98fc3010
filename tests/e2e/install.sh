# shellcheck shell=bash

test_the_tarball_installs_a_program_and_a_library_that_stand_alone() {
    make -s -C "$ROOT" dist BUILD="$PWD/dist"
    tar -xzf dist/queens-*.tar.gz
    local settings=(-s -j2 -C queens-* PREFIX="$PWD/my prefix" CFLAGS="-O0 -frecord-gcc-switches" "LDFLAGS=-Wl,-rpath,/from-the-user")
    make "${settings[@]}" install
    make "${settings[@]}" install DESTDIR="$PWD/staged"
    same "$(find staged -type f | wc -l)" 7
    make "${settings[@]}" uninstall DESTDIR="$PWD/staged"
    same "$(find staged -type f)" ""
    rm -r queens-*

    same "$("my prefix/bin/queens" count 8)" 92
    grep -q /from-the-user "my prefix/bin/queens"
    grep -q -- -O0 "my prefix/lib/libqueens.a"
    same "$(nm -g --defined-only "my prefix/lib/libqueens.a" | awk 'NF == 3 && $3 !~ /^queens_/')" ""
    same "$(nm "my prefix/lib/libqueens.a" | grep -E ' [bBC] |U (.*printf|f?puts|_?exit|abort)$')" ""

    # The manual's example, and the output that follows it there.
    awk '/^```/ { file = $0 == "```c" && !seen++ ? "example.c" : $0 == "```text" && !shown++ ? "expected" : ""; next }
         file { print >file }' "$ROOT/docs/library.md"
    local flags
    flags=$(PKG_CONFIG_PATH="my prefix/lib/pkgconfig" pkg-config --cflags --libs queens)
    for compiler in "cc -std=c11" "c++ -std=c++11 -x c++"; do
        eval "$compiler -Wall -Wextra -Wpedantic -Werror example.c -x none $flags -o example"
        ./example | diff expected -
    done
}

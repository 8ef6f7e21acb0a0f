# shellcheck shell=sh
# How the command starts on Unix, from an archive and from a checkout alike. bin/unbundle.cmd does the same on Windows.

# Archives the classes that the usual commands load, which halves the time to start.
archive_classes() {
    # Two steps, since -XX:ArchiveClassesAtExit leaves out classes as old as picocli's. A half-written archive would
    # crash Java, so it gets its name only when it is whole.
    {
        "$java" ${native:+"$native"} -XX:DumpLoadedClassList="$archive.$$.list" -cp "$jar" \
            io.unbundle.cli.Rehearsal "$sample" &&
            "$java" -Xshare:dump -XX:SharedClassListFile="$archive.$$.list" -XX:SharedArchiveFile="$archive.$$" \
                -cp "$jar"
    } </dev/null >/dev/null 2>&1 || rm -f "$archive.$$"
    rm -f "$archive.$$.list"
    # Where Java cannot make one, an empty file saves trying again at every start.
    touch "$archive.$$" && mv -f "$archive.$$" "$archive"
}

# Tells whether all of the locale is installed. If not, the program complains before it names the charset.
has_locale() {
    case $("$@" locale charmap 2>&1) in *' '*) return 1 ;; esac
}

# Under the C locale Java loses the letters beyond ASCII in arguments and file names. It also falls back to that locale
# if that of any one category is not installed.
mend_locale() {
    letters=${LC_ALL:-${LC_CTYPE:-${LANG:-C}}}
    if [ "$letters" = C ] || [ "$letters" = POSIX ]; then
        export LC_ALL=C.UTF-8
    elif ! command -v locale >/dev/null; then
        case $letters in *.[Uu][Tt][Ff]*8*) export LC_ALL=C.UTF-8 ;; esac
    elif ! has_locale; then
        if has_locale env LC_ALL="$letters"; then export LC_ALL="$letters"; else export LC_ALL=C.UTF-8; fi
    fi
}

# launch OPTIONS LIB SAMPLE ARGUMENT...: becomes the command. OPTIONS is the folder of this file, LIB holds
# unbundle.jar, and SAMPLE is a small build.
launch() {
    options=$1 lib=$2 sample=$3 jar=$2/unbundle.jar
    shift 3
    if ! java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java"); then
        echo "unbundle: Java was not found; install Java 17 or later, and put it on the PATH or set JAVA_HOME" >&2
        exit 127
    fi

    mend_locale
    case ${1:-} in
        repack | edit | import | bench | browse) reading= ;;
        *) reading=@$options/reading.options ;;
    esac
    flags=
    # Java takes a quarter of the memory by default, though a container is usually there for this command alone.
    case "${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" in
        *MaxRAMPercentage*) ;;
        *) flags=-XX:MaxRAMPercentage=75 ;;
    esac
    case " ${JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} " in
        *" -XX:+Use"*"GC "*) ;;
        *) flags="$flags -XX:+UseParallelGC" ;;
    esac

    native=
    if [ -d "$lib/native" ]; then native=-Djava.library.path=$lib/native; fi

    # An archive of classes suits one Java and one jar at one path, so it is named after them.
    # shellcheck disable=SC2012 # The listing is only summed.
    key=$(ls -iL "$java" "$jar" | cksum)
    archive=$lib/classes-${key%% *}.jsa
    if [ ! -e "$archive" ] && [ -w "$lib" ]; then archive_classes || true; fi
    set -- -jar "$jar" "$@"
    if [ -s "$archive" ]; then set -- -XX:SharedArchiveFile="$archive" "$@"; fi

    terminal=false
    if [ -t 2 ]; then terminal=true; fi
    if [ -t 1 ] && [ -z "${COLUMNS:-}" ] && size=$(stty size 2>/dev/null </dev/tty); then COLUMNS=${size#* }; fi
    export COLUMNS
    set -f
    # shellcheck disable=SC2086 # The flags and JAVA_OPTS are lists of words.
    exec "$java" "@$options/all.options" ${reading:+"$reading"} ${native:+"$native"} $flags \
        -Dunbundle.terminal=$terminal ${JAVA_OPTS:-} "$@"
}

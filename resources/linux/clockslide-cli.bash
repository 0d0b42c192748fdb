# Bash completion for clockslide-cli. The options come from the program's own help.
_clockslide_cli() {
    local current=${COMP_WORDS[COMP_CWORD]} words=
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --file | --solved | --draw | read) compopt -o default ;;
    --target) words='standard blank-first snake spiral snail' ;;
    --notation) words='blank tile numbers runs' ;;
    --fewest) words='moves clicks' ;;
    --difficulty) words='easy medium hard' ;;
    --language) words=$("$1" new --help 2>/dev/null | awk '/--language/ { gsub(/\|/, " ", $2); print $2 }') ;;
    --base) words='0 1' ;;
    --daily)
        printf -v words '%(%F)T' -1
        [[ " ${COMP_WORDS[*]} " =~ \ (clock|slide)\  ]] || words+=' clock slide'
        ;;
    new) words='clock slide' ;;
    tables) words='build list clear' ;;
    *)
        if ((COMP_CWORD == 1)); then
            words='clock slide read new tables --help --version'
        elif [[ $current == -* ]]; then
            words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE '^  --[a-z-]+')
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -F _clockslide_cli clockslide-cli

# shellcheck shell=bash
# Completion for searchlab in bash. The program lists the choices; with none, files are offered.
_searchlab() {
    local choice
    COMPREPLY=()
    while IFS= read -r choice; do
        COMPREPLY+=("$choice")
    done < <("${1/#\~/$HOME}" complete -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _searchlab searchlab

# bash completion for fi-toolkit. The commands themselves know their options and the cards.

_fi_toolkit() {
    local line=${COMP_LINE:0:COMP_POINT} words candidate typed=${2//[\\\"\']/} kept
    # Bash also splits words at : and =, so the line is split again; a ^A marks its last word.
    mapfile -t words < <(printf '%s\001' "$line" | xargs printf '%s\n' 2>/dev/null)
    if [[ ${words[-1]} != *$'\001' ]]; then # an open quote
        words+=("$2")
    fi
    words[-1]=${words[-1]%$'\001'}
    kept=$((${#words[-1]} > ${#typed} ? ${#words[-1]} - ${#typed} : 0))
    [[ ${words[-1]:0:kept} == *[:=@] ]] || kept=0

    COMPREPLY=()
    compopt -o filenames 2>/dev/null
    while IFS= read -r candidate; do
        if [[ $candidate == :files ]]; then
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$typed")
        else
            COMPREPLY+=("${candidate:kept}")
        fi
    done < <("$1" --complete "${words[@]:1}" 2>/dev/null)
}

complete -F _fi_toolkit fi-build fi-cards fi-diff fi-draft fi-duel fi-event fi-fmt fi-import fi-print fi-rules fi-serve fi-stats fi-swap fi-sync fi-validate

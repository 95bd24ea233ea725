#compdef fi-build fi-cards fi-diff fi-draft fi-duel fi-event fi-fmt fi-import fi-print fi-rules fi-serve fi-stats fi-swap fi-sync fi-validate
# The commands themselves know their options and the cards.

local -a found
found=(${(f)"$($words[1] --complete "${(@Q)words[2,CURRENT-1]}" "${(Q)PREFIX}" 2>/dev/null)"})

compadd -M 'm:{a-zA-Z}={A-Za-z}' -- ${found:#:files}
if (( ${found[(Ie):files]} )); then
    compset -P '--*='
    _files
fi
(( compstate[nmatches] ))

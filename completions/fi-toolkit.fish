# fish completion for fi-toolkit. The commands themselves know their options and the cards.

function __fi_toolkit_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct | string unescape)
    for candidate in ($words[1] --complete $words[2..] "$typed" 2>/dev/null)
        if test "$candidate" = :files
            __fish_complete_path (commandline -ct)
        else
            printf '%s\n' $candidate
        end
    end
end

for name in fi-{build,cards,diff,draft,duel,event,fmt,import,print,rules,serve,stats,swap,sync,validate}
    complete -c $name -e
    complete -c $name -f -a '(__fi_toolkit_complete)'
end

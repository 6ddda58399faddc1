# Completion for bash. Commands and options are read from --help, so a custom player can use it too:
#     complete -o default -F _scurry player
_scurry() {
    local program=${COMP_WORDS[0]} command=${COMP_WORDS[1]} word=${COMP_WORDS[COMP_CWORD]} choices game
    local previous=${COMP_WORDS[COMP_CWORD - 1]}
    if ((COMP_CWORD == 1)); then
        choices=$("$program" --help | sed -n '/^[Ss][Uu][Bb][A-Za-z]*:/,/^$/s/^  \([a-z]\{1,\}\) .*/\1/p')
        choices+=" --help --version"
    elif [[ $word == -* ]]; then
        choices=$("$program" "$command" --help 2>/dev/null | grep '^ *-' | grep -o -- '--[a-z][a-z-]*')
    elif [[ $previous == --template ]]; then
        choices="platformer top-down"
    elif [[ $previous =~ ^(run|check|test|disasm|export)$ && $word != */* ]]; then
        for game in "$(dirname "$(readlink -f "$(command -v "$program")")")"/../share/scurry/games/*/game.toml; do
            [[ -f $game ]] && choices+=" $(basename "${game%/*}")"
        done
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
    # The shell offers files only when nothing else matches.
    if ((COMP_CWORD > 1 && ${#COMPREPLY[@]} > 0)) && [[ $word != -* && $previous != -* ]]; then
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}
complete -o default -o filenames -F _scurry scurry

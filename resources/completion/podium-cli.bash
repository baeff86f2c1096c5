# Completion for podium-cli. Commands, flags, their values and the presets all come from the program's own help.

# In English, whatever the user's language. $1 is the program as it was typed.
_podium_cli_ask() {
    LC_ALL=C LANGUAGE='' "${1/#\~\//$HOME/}" "${@:2}" 2>/dev/null
}

_podium_cli_presets() {
    _podium_cli_ask "$1" rules | cut -d ' ' -f 1
}

_podium_cli() {
    local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} choices='' files=no
    # Bash splits --flag=value into three words.
    if [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    if ((COMP_CWORD == 1)); then
        choices="$(_podium_cli_ask "$program" --help | sed -n 's/^  podium-cli \([^ ]*\).*/\1/p') --help --version"
    else
        local help entry=$'\n'"  (-., )?$previous(, [^ ]+)? ([^"$'\n'"]+)"$'\n'"([^"$'\n'"]*)"
        help=$(_podium_cli_ask "$program" "$command" --help)
        if [[ $previous =~ ^-[a-z-]+$ && $help =~ $entry ]]; then
            local value=${BASH_REMATCH[3]} description=${BASH_REMATCH[4]}
            if [[ $previous == --rules ]]; then
                choices=$(_podium_cli_presets "$program") files=yes
            elif [[ $value == OUT* || $value == IMAGE ]]; then
                files=yes
            elif [[ $value =~ ^[a-z0-9-]+(\|[a-z0-9-]+)+$ ]]; then
                choices=${value//|/ }
            elif [[ $description =~ :\ ([a-z-]+(,\ [a-z-]+)+)\. ]]; then
                choices=${BASH_REMATCH[1]//,/}
            fi
        elif [[ $word == -* ]]; then
            choices="$(sed -n 's/^  \(-., \)\{0,1\}\(--[^ ]*\).*/\2/p' <<<"$help") --help"
        elif [[ $command == rules ]]; then
            choices=$(_podium_cli_presets "$program")
        else
            files=yes
        fi
    fi

    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
    # Bash offers file names itself, rightly quoted, when nothing else matches.
    if [[ $files == yes ]]; then
        compopt -o default
    fi
}

complete -F _podium_cli podium-cli

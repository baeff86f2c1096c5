#compdef podium-cli
# Commands, flags, their values and the presets all come from the program's own help, read in English.

local program=${(Q)words[1]/#\~\//$HOME/} heading description flag value action
local -a help specs presets match mbegin mend

if ((CURRENT == 2)); then
    help=(${(f)"$(LC_ALL=C LANGUAGE= $program --help 2>/dev/null)"})
    for heading description in ${(M)help:#  *}; do
        specs+=("${${=heading}[2]}:${description## #}")
    done
    _describe command specs -- '(--help --version)'
    return
fi

shift words
((CURRENT--))
help=(${(f)"$(LC_ALL=C LANGUAGE= $program $words[1] --help 2>/dev/null)"})
presets=(${${(f)"$($program rules 2>/dev/null)"}%% *})

for heading description in ${(M)help:#  *}; do
    value=${${=heading}:#-*}
    if [[ $heading == *--rules\ * ]]; then
        action='{compadd -a presets; _files}'
    elif [[ $heading == *\ (OUT*|IMAGE) ]]; then
        action=_files
    elif [[ $heading =~ ' ([a-z0-9-]+([|][a-z0-9-]+)+)$' ]]; then
        action="(${match[1]//|/ })"
    elif [[ $description =~ ': ([a-z-]+(, [a-z-]+)+)[.]' ]]; then
        action="(${match[1]//,/})"
    else
        action=' '
    fi
    for flag in ${${(M)${=heading}:#-*}%,}; do
        specs+=("*$flag${value:+=}[${${description## #}//\]/\\]}]${value:+:${value//:/\\:}:$action}")
    done
done

if [[ $words[1] == rules ]]; then
    specs+=(":preset:($presets)")
else
    specs+=('*:file:_files')
fi
_arguments '--help[List the flags.]' $specs

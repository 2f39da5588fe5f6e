#!/bin/bash
# Completion for irgate. Commands, options and rules come from the program itself.

_irgate_rules() { "$1" explain | cut -d ' ' -f 1; }

_irgate() {
  local program=$1 word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
  local command=${COMP_WORDS[1]} option='' choices=''
  # Bash splits --format=json into three words.
  if [[ $word == = ]]; then
    option=$before word=''
  elif [[ $before == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  if ((COMP_CWORD == 1)); then
    choices="$("$program" --help | sed -n 's/^  \([a-z]*\) .*/\1/p') --mlir-to-llvmir --help --version"
  elif [[ $option =~ ^--(select|ignore|severity)$ || $command == explain ]]; then
    choices=$(_irgate_rules "$program")
  elif [[ $option ]]; then
    choices=$("$program" "$command" --help 2>/dev/null |
      sed -n "s/^  $option\[*=\([a-z0-9-]*|[a-z0-9|-]*\).*/\1/p" | tr '|' ' ')
  elif [[ $word == -* ]]; then
    choices=$("$program" "$command" --help 2>/dev/null | sed -n 's/^  \(-[a-zA-Z-]*=*\).*/\1/p')
  fi

  # Only the last rule of a list is completed.
  local last=${word##*,}
  mapfile -t COMPREPLY < <(compgen -P "${word%"$last"}" -W "$choices" -- "$last")
  [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
}

complete -o default -F _irgate irgate

# Makes irgate-rules(7) from its head, which is mdoc, and the Markdown pages of rules/.

function roff(text) {
  gsub(/\\/, "\\e", text)
  sub(/[ \t]+$/, "", text)
  return text ~ /^[.']/ ? "\\&" text : text
}

# Code between backticks is bold. It may run over a line's end.
function prose(text,    parts, count, i, result) {
  count = split(roff(text), parts, "`")
  result = parts[1]
  for (i = 2; i <= count; i++) {
    in_backticks = !in_backticks
    result = result (in_backticks ? "\\fB" : "\\fR") parts[i]
  }
  while (match(result, /[^.]\. +[^ .']/)) { # mdoc wants each sentence on a line of its own
    print substr(result, 1, RSTART + 1)
    result = substr(result, RSTART + RLENGTH - 1)
  }
  print result
}

function close_block() {
  if (block != "")
    print (block == "list" ? ".El" : ".Ed")
  block = ""
}

function open_block(kind) {
  if (block == kind)
    return
  close_block()
  print (kind == "list" ? ".Bl -bullet" : ".Bd -literal -offset indent")
  block = kind
  needs_break = 0
}

function paragraph() {
  if (needs_break) {
    close_block()
    print ".Pp"
  }
  needs_break = 0
}

FILENAME !~ /\.md$/ { print; next }
/^```/ && block == "code" { close_block(); needs_break = 1; next }
/^```/ { open_block("code"); next }
block == "code" { print roff($0); next }
/^# / { close_block(); print ".Ss " $2; needs_break = 0; next }
/^## / { needs_break = 1; paragraph(); print ".Sy " substr($0, 4) " :"; next }
/^$/ { needs_break = 1; next }
/^Guard:/ { print ".br" }
/^\|/ { open_block("table"); print roff($0); next }
/^    / && (needs_break || block == "table") { open_block("table"); print roff(substr($0, 5)); next }
/^- / { open_block("list"); needs_break = 0; print ".It"; prose(substr($0, 3)); next }
{ paragraph(); sub(/^ +/, ""); prose($0) }

END {
  close_block()
  print ".Sh SEE ALSO\n.Xr irgate 1 ,\n.Xr irgate.yaml 5"
}

-- Drives `irgate lsp` from Neovim on the open buffer, and prints what the editor sees.
local PATIENCE_MS = 200000 -- only there to end a hang

local function say(...) io.stdout:write(table.concat({ ... }, " "), "\n") end

local function work()
  local id = vim.lsp.start_client({ name = "irgate", cmd = { "irgate", "lsp" } })
  vim.lsp.buf_attach_client(0, id)
  assert(vim.wait(PATIENCE_MS, function() return #vim.diagnostic.get(0) > 0 end), "no diagnostic")
  local client = vim.lsp.get_client_by_id(id)
  local first = vim.diagnostic.get(0)[1]
  say("diagnostic", first.lnum .. ":" .. first.col, first.code or first.user_data.lsp.code)

  local function ask(method, params)
    params.textDocument = { uri = vim.uri_from_bufnr(0) }
    return vim.lsp.buf_request_sync(0, method, params, PATIENCE_MS)[id].result
  end
  local hover = ask("textDocument/hover", { position = { line = 1, character = 3 } })
  say("hover", hover.contents.value:match("    (%S+)"))
  local place = ask("textDocument/definition", { position = { line = 1, character = 43 } })
  say("definition", place.range.start.line .. ":" .. place.range.start.character)

  local cursor = { line = 1, character = 0 }
  local actions = ask("textDocument/codeAction",
    { range = { start = cursor, ["end"] = cursor }, context = { diagnostics = {} } })
  assert(actions[1].kind == "quickfix" and actions[2].kind == "source.fixAll.irgate")
  vim.lsp.util.apply_workspace_edit(actions[1].edit, client.offset_encoding)
  assert(vim.wait(PATIENCE_MS, function() return #vim.diagnostic.get(0) == 0 end), "still a diagnostic")
  say("clean")
  vim.cmd("silent write")
end

local succeeded, failure = pcall(work)
if not succeeded then say(failure) end
vim.cmd(succeeded and "qall!" or "cquit")

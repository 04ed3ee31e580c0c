-- Runs after the set-up snippet of docs/other-editors.md. Prints what it saw as JSON.
local function wait(what, condition)
  assert(vim.wait(60000, condition, 20), 'Timed out waiting for ' .. what)
end

local function text_of(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true), '\n') .. '\n'
end

vim.cmd.edit(arg[1])
local buffer = vim.api.nvim_get_current_buf()
wait('the server', function() return #vim.lsp.get_clients({ bufnr = buffer, name = 'heads' }) > 0 end)
vim.api.nvim_win_set_cursor(0, { 2, 10 })

local seen = {}
vim.lsp.buf.hover()
wait('the hover', function() return vim.b[buffer].lsp_floating_preview ~= nil end)
seen.hover = text_of(vim.api.nvim_win_get_buf(vim.b[buffer].lsp_floating_preview))

vim.ui.select = function(items, _, choose)
  seen.actions = vim.tbl_map(function(item) return item.action.title end, items)
  choose(items[1])
end
vim.lsp.buf.code_action()
wait('the edit', function() return vim.bo[buffer].modified end)
seen.edited = text_of(buffer)

vim.cmd('silent undo')
seen.undone = text_of(buffer)
io.stdout:write(vim.json.encode(seen))

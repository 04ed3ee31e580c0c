import { window } from 'vscode';
import type { TextDocument } from 'vscode';
import { FieldRequest, isRefusal, KeywordsRequest } from '../server/lsp/protocol';
import type { Field } from '../server/lsp/protocol';
import { applyChange } from './apply';
import type { Server } from './server';
import { explain, withoutIcons } from './text';

export async function addKeywords(server: Server, document: TextDocument): Promise<void> {
  const uri = document.uri.toString();
  const keywords = await server.ask(KeywordsRequest, { uri });
  if (isRefusal(keywords)) return explain(keywords);

  const rows = keywords.map(({ text, score, related }) => ({
    text,
    label: withoutIcons(text),
    description: withoutIcons([`Score ${score}`, related.join(', ')].filter(Boolean).join(' · ')),
    picked: true,
  }));
  const picked = await window.showQuickPick(rows, { title: 'Add Keywords to the Front Matter', canPickMany: true });
  if (picked?.length) await applyChange(server, { uri, kind: 'keywords', keywords: picked.map(({ text }) => text) });
}

export async function writeField(server: Server, document: TextDocument, field: Field): Promise<void> {
  const change = await server.ask(FieldRequest, { uri: document.uri.toString(), field });
  if (isRefusal(change)) return explain(change);
  await applyChange(server, change);
}

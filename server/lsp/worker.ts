// The server's entry in the web extension. A worker can read no files, so its first message holds the models.
import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import { createEngine, type ModelFiles } from '../engine';
import { serve } from './server';

declare const self: DedicatedWorkerGlobalScope;

self.onmessage = ({ data: models }: MessageEvent<ModelFiles>) => {
  serve(createConnection(new BrowserMessageReader(self), new BrowserMessageWriter(self)), () => createEngine(models));
};

import { languages, LanguageStatusSeverity } from 'vscode';
import { State } from 'vscode-languageclient';

interface Status {
  show(state: State): void;
  dispose(): void;
}

export function createStatus(selector: string[]): Status {
  const item = languages.createLanguageStatusItem('heads.status', selector);
  item.name = 'HEADS Headlines';
  item.text = 'HEADS';
  return {
    show(state) {
      const stopped = state !== State.Running && state !== State.Starting;
      item.busy = state === State.Starting;
      item.detail = stopped ? 'Stopped' : item.busy ? 'Starting' : 'Ready';
      item.severity = stopped ? LanguageStatusSeverity.Error : LanguageStatusSeverity.Information;
      item.command = stopped
        ? { title: 'Restart', command: 'heads.restart' }
        : { title: 'Suggest Headline', command: 'heads.suggestHeadline' };
    },
    dispose: () => item.dispose(),
  };
}

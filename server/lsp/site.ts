// Learning a house style and checking all titles. Both walk folders and start threads, so both need a disk.
import type { CancellationToken, Connection, WorkDoneProgressReporter } from 'vscode-languageserver';
import { DEFAULT_MAX_LENGTH, type Refusal } from '../analysis';
import type { Unreadable } from '../site/assess';
import { findingsOf } from '../site/findings';
import type { Watch } from '../site/work';
import { STYLE_FILE_NAME } from '../style/style';
import { isOnDisk, type Disk } from './disk';
import type { Feature } from './feature';
import { createProblems, type Flagged } from './problems';
import { CheckRequest, ClearFindingsNotification, LearnRequest } from './site-protocol';
import type { LearnAnswer, LearnParams } from './site-protocol';
import type { Workspace } from './workspace';

const PAUSE_EVERY_MS = 50;

const needsDisk = (work: string): Refusal => ({
  reason: `${work} needs a folder on disk, so it cannot run in the browser or on a virtual file system.`,
});

/** Pauses now and then, so that a cancellation or another request gets through. */
function watcher(progress: WorkDoneProgressReporter, token: CancellationToken): Watch {
  return async function* (label, items, total) {
    let [done, pauseAt] = [0, 0];
    for await (const item of items) {
      if (++done === total || performance.now() > pauseAt) {
        progress.report(Math.floor((100 * done) / total), `${label}: ${done} of ${total}`);
        await new Promise((resume) => setTimeout(resume));
        pauseAt = performance.now() + PAUSE_EVERY_MS;
      }
      if (token.isCancellationRequested) throw new Error('Cancelled. Nothing was changed.');
      yield item;
    }
  };
}

function logUnreadable(connection: Connection, unreadable: readonly Unreadable[]): void {
  for (const { file, error } of unreadable) connection.console.warn(`Left out ${file}: ${error}`);
}

async function learn(
  connection: Connection,
  workspace: Workspace,
  disk: Disk,
  { folder, force }: LearnParams,
  watch: Watch,
): Promise<LearnAnswer> {
  const { learnSite, OccupiedError } = await disk.loadTools();
  const settings = await workspace.settingsOf(folder);
  const root = (await workspace.styles.rootOf(folder)) ?? folder;
  const out = disk.pathOf(
    (await workspace.styles.named(folder, settings)) ?? `${folder.replace(/\/$/, '')}/${STYLE_FILE_NAME}`,
  );
  const search = { targets: [disk.pathOf(folder)], exclude: settings.exclude, cwd: disk.pathOf(root) };
  try {
    const { summary, details, unreadable } = await learnSite(
      search,
      { out, force, titleKey: settings.titleKey },
      watch,
    );
    logUnreadable(connection, unreadable);
    for (const line of [summary, ...details, `Wrote ${out}`]) connection.console.info(line);
    return { summary };
  } catch (error) {
    return { reason: (error as Error).message, isOccupied: error instanceof OccupiedError };
  }
}

async function checkFolder(
  connection: Connection,
  workspace: Workspace,
  disk: Disk,
  folder: string,
  watch: Watch,
): Promise<{ checked: number; flagged: Flagged[] }> {
  const { checkSite } = await disk.loadTools();
  const settings = await workspace.settingsOf(folder);
  const { preset, casing, titleKey, exclude, bannedWords } = settings;
  const maxLength = settings.maxLength ?? DEFAULT_MAX_LENGTH[preset];
  const style = await workspace.styles.named(folder, settings);
  const cwd = disk.pathOf((await workspace.styles.rootOf(folder)) ?? folder);
  const open = new Map(
    workspace.documents
      .all()
      .filter(({ uri }) => isOnDisk(uri))
      .map((document) => [disk.pathOf(document.uri), document]),
  );
  const { pages, unreadable } = await checkSite(
    { targets: [disk.pathOf(folder)], exclude, cwd, mayBeEmpty: true },
    { headlines: { maxLength, preset, casing, banned: bannedWords }, titleKey, style: style && disk.pathOf(style) },
    watch,
    (file) => open.get(file)?.getText(),
  );
  logUnreadable(connection, unreadable);
  const nameOf = (file: string): string => file.slice(cwd.length).replace(/^[\\/]/, '');
  const flagged = findingsOf(pages, { maxLength }, nameOf).map((finding) => ({
    uri: open.get(finding.file)?.uri ?? disk.uriOf(finding.file),
    finding,
    titleKey,
  }));
  return { checked: pages.length, flagged };
}

export const site: Feature = (connection, workspace) => {
  const { disk, documents } = workspace;
  const problems = createProblems(connection);
  documents.onDidChangeContent(({ document }) => problems.follow(document.uri, () => document.getText()));
  documents.onDidClose(({ document: { uri } }) => problems.follow(uri, () => disk!.read(uri).catch(() => undefined)));
  connection.onNotification(ClearFindingsNotification, () => problems.show([]));

  async function withProgress<Answer>(
    title: string,
    workDoneToken: LearnParams['workDoneToken'],
    token: CancellationToken,
    work: (watch: Watch) => Promise<Answer>,
  ): Promise<Answer | Refusal> {
    const progress = connection.window.attachWorkDoneProgress(workDoneToken);
    progress.begin(title, 0);
    return work(watcher(progress, token))
      .catch(({ message }: Error) => ({ reason: message }))
      .finally(() => progress.done());
  }

  connection.onRequest(LearnRequest, (params, token) => {
    if (!disk || !isOnDisk(params.folder)) return needsDisk('Learning a house style');
    return withProgress('Learning', params.workDoneToken, token, (watch) =>
      learn(connection, workspace, disk, params, watch),
    );
  });

  connection.onRequest(CheckRequest, ({ folders, workDoneToken }, token) => {
    if (!disk || !folders.every(isOnDisk)) return needsDisk('Checking all titles');
    return withProgress('Checking', workDoneToken, token, async (watch) => {
      const results = [];
      for (const folder of folders) results.push(await checkFolder(connection, workspace, disk, folder, watch));
      const flagged = results.flatMap((result) => result.flagged);
      problems.show(flagged);
      // The writer may have typed on while the check ran.
      for (const document of documents.all()) await problems.follow(document.uri, () => document.getText());
      return { checked: results.reduce((sum, { checked }) => sum + checked, 0), flagged: flagged.length };
    });
  });
};

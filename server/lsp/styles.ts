import { MessageType, ShowMessageNotification } from 'vscode-languageserver';
import type { Connection, InitializeParams } from 'vscode-languageserver';
import { URI, Utils } from 'vscode-uri';
import { parseStyle } from '../style/file';
import { stylePlaces } from '../style/locate';
import type { HouseStyle } from '../style/style';
import { isOnDisk, type Disk } from './disk';
import type { Settings } from './protocol';
import { Recent } from './recent';
import { ReadFileRequest } from './site-protocol';

const KEPT_STYLES = 8;
const ABSOLUTE_PATH = /^(?:[\\/]|[a-z]:)/i;

export interface Styles {
  /** The URI of the workspace folder that holds `uri`, if one does. */
  rootOf(uri: string): Promise<string | undefined>;
  /** The URI that the `style` setting names for an article or a folder, if it names one. */
  named(uri: string, settings: Settings): Promise<string | undefined>;
  /** The same object for as long as the file's text is the same. */
  of(uri: string, settings: Settings): Promise<HouseStyle | undefined>;
}

/** The file is read for every request: it may lie above the workspace, where no editor watches for changes. */
export function followStyles(
  connection: Connection,
  params: InitializeParams,
  isOwnClient: boolean,
  disk?: Disk,
): Styles {
  const parsed = new Recent<HouseStyle>(KEPT_STYLES);
  const complaints = new Map<string, string>();

  async function rootOf(uri: string): Promise<string | undefined> {
    const folders = params.capabilities.workspace?.workspaceFolders
      ? await connection.workspace.getWorkspaceFolders()
      : params.workspaceFolders;
    const roots = folders?.map((folder) => folder.uri) ?? (params.rootUri ? [params.rootUri] : []);
    if (uri.startsWith('untitled:')) return roots.at(0);
    return roots.sort((a, b) => b.length - a.length).find((root) => `${uri}/`.startsWith(root.replace(/\/?$/, '/')));
  }

  async function named(uri: string, { style }: Settings): Promise<string | undefined> {
    if (style === '') return undefined;
    if (ABSOLUTE_PATH.test(style)) return URI.file(style).toString();
    const root = await rootOf(uri);
    return root && Utils.resolvePath(URI.parse(root), style.replaceAll('\\', '/')).toString();
  }

  async function read(uri: string): Promise<string | undefined> {
    if (disk && isOnDisk(uri)) return disk.read(uri);
    return isOwnClient ? ((await connection.sendRequest(ReadFileRequest, { uri })) ?? undefined) : undefined;
  }

  /** Once for each cause, however many requests meet it. */
  function complain(place: string, cause: string): undefined {
    if (complaints.get(place) === cause) return;
    complaints.set(place, cause);
    // A message would turn `[a](b)` in a folder's name into a link.
    const message = `The house style ${URI.parse(place).fsPath} is not used: ${cause}.`.replaceAll('](', '] (');
    void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
  }

  async function of(uri: string, settings: Settings): Promise<HouseStyle | undefined> {
    const chosen = await named(uri, settings);
    for (const place of chosen ? [chosen] : stylePlaces(uri)) {
      try {
        const text = await read(place);
        if (text === undefined) continue;
        const style = parsed.get(text, () => parseStyle(text));
        complaints.delete(place);
        return style;
      } catch (error) {
        return complain(place, (error as Error).message);
      }
    }
    return chosen ? complain(chosen, 'there is no such file') : undefined;
  }

  return { rootOf, named, of };
}

import * as v from 'valibot';
import { DidChangeConfigurationNotification } from 'vscode-languageserver';
import type { Connection, InitializeParams } from 'vscode-languageserver';
import { SETTINGS_SECTION, SettingsSchema } from './protocol';
import type { Settings } from './protocol';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A bad value costs only its own field. */
export function readSettings(raw: unknown): { settings: Settings; complaint?: string } {
  if (!isRecord(raw)) {
    const complaint = `The ${SETTINGS_SECTION} settings are not an object, so the defaults apply.`;
    return {
      settings: v.parse(SettingsSchema, {}),
      complaint: raw === undefined ? undefined : complaint,
    };
  }
  const bad = Object.entries(SettingsSchema.entries)
    .filter(([name, schema]) => !v.is(schema, raw[name]))
    .map(([name]) => name);
  const settings = v.parse(
    SettingsSchema,
    Object.fromEntries(Object.entries(raw).filter(([name]) => !bad.includes(name))),
  );
  const names = bad.map((name) => `${SETTINGS_SECTION}.${name}`).join(', ');
  return { settings, complaint: names ? `Invalid settings, replaced by their defaults: ${names}.` : undefined };
}

export interface SettingsSource {
  of(uri: string): Promise<Settings>;
  forget(uri: string): void;
}

/** Editors hand settings over in three ways: at start, on a change, or when asked. The last wins, as it can be by folder. */
export function followSettings(
  connection: Connection,
  { capabilities, initializationOptions }: InitializeParams,
): SettingsSource {
  const byUri = new Map<string, Promise<Settings>>();
  const sectionOf = (value: unknown): unknown =>
    isRecord(value) && SETTINGS_SECTION in value ? value[SETTINGS_SECTION] : value;
  let pushed = sectionOf(initializationOptions ?? undefined);
  let logged: string | undefined;

  async function load(scopeUri: string): Promise<Settings> {
    const pulled: unknown =
      capabilities.workspace?.configuration &&
      (await connection.workspace.getConfiguration({ scopeUri, section: SETTINGS_SECTION }).catch(() => undefined));
    const { settings, complaint } = readSettings(pulled || pushed);
    if (complaint && complaint !== logged) connection.console.warn((logged = complaint));
    return settings;
  }

  connection.onDidChangeConfiguration((change) => {
    // A client that can be asked sends null to say only that something changed.
    if (change.settings !== null || !capabilities.workspace?.configuration) pushed = sectionOf(change.settings);
    byUri.clear();
  });
  connection.onInitialized(() => {
    if (!capabilities.workspace?.didChangeConfiguration?.dynamicRegistration) return;
    connection.client
      .register(DidChangeConfigurationNotification.type, { section: SETTINGS_SECTION })
      .catch((error: Error) => connection.console.warn(`Changes to settings will be missed: ${error.message}`));
  });

  return {
    of: (uri) => byUri.get(uri) ?? byUri.set(uri, load(uri)).get(uri)!,
    forget: (uri) => byUri.delete(uri),
  };
}

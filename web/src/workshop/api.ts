import type { NewReport, PackCheck, ReportLine } from '../generated/api';
import { call, Failure, reach, send } from '../lib/api';

export type Pack = Extract<PackCheck, { is: 'sound' }>['pack'];
export type Report = Extract<ReportLine, { is: 'done' }>;
export type Progress = Extract<ReportLine, { is: 'progress' }>;

const PATIENCE_MS = 120_000;

export function check(files: File[]): Promise<PackCheck> {
  const form = new FormData();
  for (const file of files) form.append('file', file);
  return call<PackCheck>('packs', null, form, PATIENCE_MS);
}

export const print = async (pack: Pack, paper: string): Promise<Blob> =>
  reach((await send(`print?paper=${paper}`, AbortSignal.timeout(PATIENCE_MS), pack)).blob());

/** Aborting cancels it on the server too. */
export async function report(
  asked: NewReport,
  signal: AbortSignal,
  tell: (news: Progress) => void,
): Promise<Report> {
  const reader = (await send('report', signal, asked)).body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  while (reader) {
    const { done, value } = await reach(reader.read());
    if (done) break;
    const lines = (unfinished + value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines.map((text) => JSON.parse(text) as ReportLine)) {
      if (line.is === 'done') return line;
      if (line.is === 'failed') throw new Error(line.message);
      tell(line);
    }
  }
  throw new Failure(0, 'The server broke the report off.');
}

export function save(content: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  // The download starts a little later, and needs the address until then.
  setTimeout(() => URL.revokeObjectURL(link.href), PATIENCE_MS);
}

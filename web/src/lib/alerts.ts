// Telling a player who is not looking that it is their turn.

import { turnNotice, turnSound } from './memory.svelte';

const CHIME_HERTZ = [659, 988];

let audio: AudioContext | undefined;
let shown: Notification | undefined;

/** Browsers allow notifications only over HTTPS and on loopback. */
export const canNotify = (): boolean => 'Notification' in window && isSecureContext;

/** A browser allows sound only from a context that was made or resumed during a tap. */
export function allowSound(): void {
  if (turnSound.value) void (audio ??= new AudioContext()).resume();
}

export function chime(): void {
  const context = audio;
  if (!turnSound.value || context?.state !== 'running') return;
  for (const [n, frequency] of CHIME_HERTZ.entries()) {
    const at = context.currentTime + 0.13 * n;
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: 0 })];
    volume.gain.setTargetAtTime(0.18, at, 0.005).setTargetAtTime(0, at + 0.04, 0.12);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + 0.8);
  }
}

/** Resolves to whether the browser agrees. */
export async function allowNotices(): Promise<boolean> {
  return (turnNotice.value = (await Notification.requestPermission()) === 'granted');
}

export async function notify(title: string, body: string): Promise<void> {
  if (!turnNotice.value || !canNotify() || Notification.permission !== 'granted') return;
  const options = { body, tag: location.pathname, icon: '/favicon.svg' };
  try {
    shown = new Notification(title, options);
    shown.onclick = () => focus();
  } catch {
    // Phones show only the notifications of a service worker.
    await navigator.serviceWorker.register('/notices.js');
    await (await navigator.serviceWorker.ready).showNotification(title, options);
  }
}

export function withdrawNotice(): void {
  shown?.close();
}

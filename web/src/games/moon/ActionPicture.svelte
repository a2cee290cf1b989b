<!-- The picture on an action's card. It is the sheets' sign for that action, in full colour. -->
<script lang="ts">
  import type { CardAction } from '../../generated/moon';

  let { action }: { action: CardAction } = $props();
</script>

<svg viewBox="0 0 48 40" aria-hidden="true">
  {#if action === 'robot'}
    <path d="M24 10V5" stroke="#dfe4f2" stroke-width="2" />
    <circle cx="24" cy="4" r="2.6" fill="#ff8a76" />
    <rect x="7" y="16" width="34" height="9" rx="3" fill="#98a2c2" />
    <path d="M15 40v-4q0-4 4-4h10q4 0 4 4v4z" fill="#98a2c2" />
    <rect x="10.5" y="9" width="27" height="22" rx="7" fill="#eef1fa" />
    <rect x="14" y="13" width="20" height="10" rx="5" fill="#1d2444" />
    <path d="M19.5 18h.1m8.9 0h.1" stroke="#6fe9ff" stroke-width="4.4" />
    <path d="M20 27h8" stroke="#98a2c2" stroke-width="1.8" />
  {:else if action === 'energy'}
    <circle cx="24" cy="20" r="17" fill="#ffffff1f" />
    <path d="m1 38 4-11h11l-2 11zm46 0-4-11H32l2 11z" fill="#86b4ff" />
    <path d="M3 32.5h12M10.5 27l-3 11M45 32.5H33M37.5 27l3 11" stroke="#3a2a86" stroke-width="1" />
    <path d="M28 1 13 22h9l-3 17 16-23h-9z" fill="#ffd84d" />
    <path d="M28 1 13 22h5z" fill="#fff3b8" />
    <path d="m10 9-3-2m31 2 3-2m-1 9h3M8 16H5" stroke="#ffe9a0" stroke-width="1.6" />
  {:else if action === 'plant'}
    <path d="M5 37V22a19 19 0 0 1 38 0v15z" fill="#ffffff24" stroke="#d6fbe6" stroke-width="1.2" />
    <path d="M24 35V19" stroke="#d9ffb0" stroke-width="2.4" />
    <path d="M24 26C14 27 10 21 10 15c9-1 14 3 14 11" fill="#8be06a" />
    <path d="M24 21c-1-9 5-13 13-12 1 8-4 13-13 12" fill="#c4f78c" />
    <path d="M12 37q12-10 24 0z" fill="#7a4a2b" />
    <rect x="3" y="36" width="42" height="3.5" rx="1.7" fill="#e8f3ee" />
  {:else if action === 'water'}
    <ellipse cx="24" cy="35" rx="20" ry="4" fill="none" stroke="#bfe6ff" stroke-width="1.4" />
    <path d="M24 1c5 8 12 14 12 22a12 12 0 0 1-24 0c0-8 7-14 12-22" fill="#e3f5ff" />
    <path d="M12.1 22q6-4 12 0t11.9 0a12 12 0 1 1-23.9 0" fill="#6cc6ff" />
    <path d="M17 26q1 4 5 5" fill="none" stroke="#fff" stroke-width="1.8" />
    <path d="M7 16h.1M41 11h.1M42 21h.1" stroke="#bfe6ff" stroke-width="3.4" />
  {:else if action === 'astronaut'}
    <path d="M8 40q1-10 16-10t16 10z" fill="#dfe4f2" />
    <rect x="7" y="13" width="34" height="10" rx="3" fill="#b8c0da" />
    <circle cx="24" cy="17" r="15" fill="#fbf8ef" />
    <rect x="13" y="9" width="22" height="16" rx="8" fill="#1d2444" />
    <path d="M17 17q0-4 5-4" fill="none" stroke="#ffd27a" stroke-width="2" />
    <circle cx="30" cy="19" r="2.2" fill="#6cc6ff" />
    <path d="M19 36h4" stroke="#d94c48" stroke-width="2.6" />
    <path d="M27 36h2" stroke="#2f86d6" stroke-width="2.6" />
  {:else}
    <rect x="7" y="6" width="31" height="31" rx="4" fill="#fbf8ef" />
    <path d="M7 15v-5q0-4 4-4h23q4 0 4 4v5z" fill="#ffb3ba" />
    <path d="M15 3v7M30 3v7" stroke="#fff" stroke-width="2.6" />
    <path d="m17 20 11 12m0-12L17 32" stroke="#a2002b" stroke-width="3.2" />
    <path d="m42 15 5 3-9 16-5-3z" fill="#ffd166" />
    <path d="m33 31 5 3-5.5 4z" fill="#1d2444" />
  {/if}
</svg>

<style>
  svg {
    flex: 0 1 auto;
    min-width: 0;
    height: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>

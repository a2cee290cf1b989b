<!-- The back of a cover: a sky with stars, which reaches well past the picture. -->
<svelte:options namespace="svg" />

<script lang="ts">
  /** It turns from `top` to `bottom` by the height `horizon`. */
  let { top, bottom, horizon = 200 }: { top: string; bottom: string; horizon?: number } = $props();

  const id = $props.id();

  /** Dots, scattered in the same way every time. */
  function stars(count: number, seed: number): string {
    const scatter = (n: number) => Math.abs(Math.sin(n * seed) * 1e4) % 1;
    const star = (n: number) => `M${scatter(2 * n) * 800 - 200} ${scatter(2 * n + 1) * 300 - 100}h.01`;
    return Array.from({ length: count }, (_, n) => star(n)).join('');
  }
</script>

<linearGradient {id} gradientUnits="userSpaceOnUse" x2="0" y2={horizon}>
  <stop stop-color={top} />
  <stop offset="1" stop-color={bottom} />
</linearGradient>
<rect x="-400" y="-400" width="1200" height="602" fill="url(#{id})" />
<path class="stroked" d={stars(220, 12.9)} stroke="#fff8" stroke-width=".9" />
<path class="stroked" d={stars(50, 78.2)} stroke="#fffd" stroke-width="1.7" />

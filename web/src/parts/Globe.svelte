<!-- A planet, in an HSL `hue`. The same `seed` always gives the same bands and ring. -->
<script lang="ts">
  let { hue, seed = '', size = '100%' }: { hue: number; seed?: string; size?: string } = $props();

  const id = $props.id();
  const hash = $derived([...seed].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7));
  const tilt = $derived((hash % 50) - 25);
  const ringed = $derived(hash % 3 === 0);
</script>

<svg viewBox="-24 -24 48 48" style:width={size} style:height={size} style:--hue={hue} aria-hidden="true">
  <clipPath {id}><circle r="18" /></clipPath>
  <g transform="rotate({tilt})">
    {#if ringed}<ellipse class="ring" rx="23" ry="6" />{/if}
    <g clip-path="url(#{id})">
      <circle class="ground" r="18" />
      {#if hash % 2 === 0}
        <path class="band" d="M-20-9q10-4 20 0t20 0M-20 1q10 4 20 0t20 0M-20 10q10-3 20 0t20 0" />
      {:else}
        <path
          class="land"
          d="M-14-9q6-7 11-2t-1 8-10 2zM4 2q8-5 11 1T7 13 4 2M-9 8q4-1 4 3t-5 1zM6-12q5 0 4 4t-4-4"
        />
      {/if}
      <path class="night" d="M8-19A21 21 0 0 1-19 9V20H20V-19z" />
    </g>
    {#if ringed}<path class="ring" d="M-23 0a23 6 0 0 0 46 0" />{/if}
  </g>
</svg>

<style>
  svg {
    display: block;
    flex: none;
    overflow: visible;
  }
  .ground {
    fill: hsl(var(--hue) 68% 60%);
  }
  .band {
    fill: none;
    stroke: hsl(var(--hue) 85% 79%);
    stroke-width: 3.5;
  }
  .land {
    fill: hsl(var(--hue) 85% 79%);
  }
  .night {
    fill: #0b102066;
  }
  .ring {
    fill: none;
    stroke: hsl(calc(var(--hue) + 30) 90% 85%);
    stroke-width: 1.8;
  }
</style>

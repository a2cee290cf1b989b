<!-- The dunes, craters and boulders of the foreground. -->
<script lang="ts">
  /** Each lies so far across and down, in percent, and is so many pixels wide. */
  const CRATERS = [
    [44, 9, 46],
    [90, 34, 60],
    [7, 44, 40],
  ];
  const BOULDERS = [
    [72, 6, 22],
    [95, 12, 32],
    [30, 26, 16],
  ];
</script>

<div class="ground overlay" aria-hidden="true">
  {#each CRATERS as [x, y, width] (x)}
    <svg viewBox="0 0 60 16" {width} style:left="{x}%" style:top="{y}%">
      <ellipse class="sunlit" cx="30" cy="9" rx="30" ry="7" />
      <ellipse class="shaded" cx="30" cy="7.5" rx="25" ry="5" />
    </svg>
  {/each}
  {#each BOULDERS as [x, y, width] (x)}
    <svg viewBox="0 0 40 22" {width} style:left="{x}%" style:top="{y}%">
      <path class="shaded" d="M0 22 5 8l11-8 11 6 3 9 6-2 4 9z" />
      <path class="sunlit" d="M16 0l11 6 3 9-11-3zM36 13l4 9-7-3z" />
    </svg>
  {/each}
</div>

<style>
  .ground {
    overflow: hidden;
    background:
      radial-gradient(75% 82% at 55% 108%, light-dark(#f6d3a2, #96493a) 99.5%, transparent),
      radial-gradient(60% 95% at 5% 105%, light-dark(#f0c38f, #823b35) 99.5%, transparent), var(--soil);
  }
  svg {
    position: absolute;
    translate: -50% 0;
  }
  .sunlit {
    fill: light-dark(#fbe3bd, #a85a45);
  }
  .shaded {
    fill: light-dark(#cf935f, #572630);
  }
</style>

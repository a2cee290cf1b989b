<!-- The sky of planet T2853, by day or at dusk, down to the ground on which the rivals build. -->
<script lang="ts">
  const FAR =
    'M0 60V34l22-12 14 8 26-22 20 17 12-5 24 18 20-14h22l14 13 30-27 18 14 10-4 26 20 24-16 18 8 16-14h26l12 16 28 6 22-24 16 10 14-6 30 22 20-12h24l16 12 30-26 20 16 26 2v26z';
  const NEAR = 'M0 60V48q30-12 60-2t60 0 70 2 60-4 50 4 70-3 80 2 70-3 80 4v12z';
</script>

<div class="horizon overlay" aria-hidden="true">
  <span class="sun"></span>
  <svg viewBox="0 0 600 60" preserveAspectRatio="none">
    <path class="far" d={FAR} />
    <path class="near" d={NEAR} />
  </svg>
</div>

<style>
  .horizon {
    --ground: calc(var(--shelf) + 3px);
    --star: light-dark(transparent, #fff9);
    --cloud: light-dark(#ffffff8c, transparent);
    overflow: hidden;
    background:
      linear-gradient(var(--soil) 0 0) bottom / 100% var(--ground) no-repeat,
      radial-gradient(circle, var(--star) 0.7px, transparent 1.2px) 11px 7px / 83px 47px,
      radial-gradient(circle, var(--star) 0.9px, transparent 1.5px) 50px 30px / 131px 89px,
      radial-gradient(14% 3% at 16% 60%, var(--cloud) 90%, transparent),
      radial-gradient(10% 3% at 24% 57%, var(--cloud) 90%, transparent),
      radial-gradient(16% 3% at 42% 7%, var(--cloud) 90%, transparent),
      linear-gradient(
        light-dark(#8cc8f2, #150f2e),
        light-dark(#bfe2f7, #3a1d47) 50%,
        light-dark(#ffeccd, #b5564a) calc(100% - var(--ground))
      );
  }
  svg {
    position: absolute;
    bottom: calc(var(--ground) - 1px);
    width: max(100%, 600px);
    height: calc((var(--rivals-height) - var(--shelf)) * 0.8);
  }
  .far {
    fill: light-dark(#dcb0ac, #522846);
  }
  .near {
    fill: light-dark(#dba27e, #622c3a);
  }
  .sun {
    position: absolute;
    bottom: calc(var(--ground) + (var(--rivals-height) - var(--shelf)) * 0.3);
    left: 63%;
    width: calc((var(--rivals-height) - var(--shelf)) * 0.62);
    aspect-ratio: 1;
    border-radius: 50%;
    background: light-dark(#fffbe6, #ffb27a);
    box-shadow: 0 0 24px 8px light-dark(#fff6c2, #ff8a5c66);
  }
</style>

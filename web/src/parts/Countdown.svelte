<script lang="ts">
  /** `until` is a time on this device's clock. */
  let { until }: { until: number } = $props();

  let now = $state(Date.now());
  const seconds = $derived(Math.max(0, Math.ceil((until - now) / 1000)));

  const [minutes, hours] = $derived([Math.floor(seconds / 60), Math.floor(seconds / 3600)]);
  const twoDigits = (count: number) => String(count % 60).padStart(2, '0');

  $effect(() => {
    const ticker = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(ticker);
  });
</script>

<span role="timer">
  {hours > 0 ? `${hours} h ${twoDigits(minutes)}` : `${minutes}:${twoDigits(seconds)}`}
</span>

<style>
  span {
    font-variant-numeric: tabular-nums;
  }
</style>

<script lang="ts">
  /** `until` is a time on this device's clock. */
  let { until }: { until: number } = $props();

  let now = $state(Date.now());
  const seconds = $derived(Math.max(0, Math.ceil((until - now) / 1000)));

  $effect(() => {
    const ticker = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(ticker);
  });
</script>

<span role="timer">{Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}</span>

<style>
  span {
    font-variant-numeric: tabular-nums;
  }
</style>

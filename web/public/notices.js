// A service worker, only so that phones can show notifications. A tap on one leads to its table.
self.addEventListener('notificationclick', (event) => {
  const path = event.notification.tag;
  const show = (tabs) =>
    tabs.find((tab) => new URL(tab.url).pathname === path)?.focus() ?? self.clients.openWindow(path);
  event.notification.close();
  event.waitUntil(self.clients.matchAll({ type: 'window', includeUncontrolled: true }).then(show));
});

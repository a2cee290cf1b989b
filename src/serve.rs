//! `tablenaut serve`

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use directories::ProjectDirs;
use tablenaut_server::wire::InviteReach;
use tablenaut_server::{Config, Server};

const EXAMPLES: &str = "\
Examples:
  tablenaut serve                   Play on this computer
  tablenaut serve --host 0.0.0.0    Let others on your network join
  tablenaut serve --public-url https://games.example.org --db tables.db";

/// Host tables, to play in the browser (the default command)
#[derive(clap::Parser)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The address to listen on; 0.0.0.0 lets others on your network join
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "P", default_value_t = 4747)]
    port: u16,
    /// The SQLite file that keeps the tables [default: tables.db in your data directory]
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,
    /// The address to put in invitations, if players come through a proxy or tunnel
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
    /// Requests a second from one address; 0 for no limit [default: 0 on loopback, else 100]
    #[arg(long, value_name = "N")]
    rate_limit: Option<u32>,
    /// Seconds after which a table that nobody uses leaves memory; it stays in the database
    #[arg(long, value_name = "SECONDS", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    idle: u32,
}

impl Default for Args {
    fn default() -> Args {
        clap::Parser::parse_from(["serve"])
    }
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let config = Config {
        host: args.host,
        port: args.port,
        database: args.db.map_or_else(default_database, chosen_database)?,
        public_url: args.public_url,
        rate_limit: args.rate_limit,
        idle_limit: Duration::from_secs(args.idle.into()),
    };
    let runtime = tokio::runtime::Runtime::new().context("cannot start the server's threads")?;
    let served = runtime.block_on(async {
        let stop = stop_signal().context("cannot listen for Ctrl-C")?;
        let server = Server::start(config).await?;
        // Only now, so that a failure to start stays one line.
        tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
        // Players are served whether or not anybody reads this.
        let _ = announce(&server);
        server.run(stop).await;
        Ok(())
    });
    // A bot in mid-thought is not worth waiting for.
    runtime.shutdown_background();
    served
}

fn default_database() -> anyhow::Result<PathBuf> {
    let folders = ProjectDirs::from("", "", "tablenaut")
        .context("you have no home directory to keep tables in; name a file with --db")?;
    let folder = folders.data_dir();
    std::fs::create_dir_all(folder).map_err(|cause| {
        anyhow!("cannot create {} for the database: {cause}; name a file with --db", folder.display())
    })?;
    Ok(folder.join("tables.db"))
}

fn chosen_database(given: PathBuf) -> anyhow::Result<PathBuf> {
    match given.to_str().and_then(|text| text.split_once("://")) {
        None => Ok(given),
        Some(("sqlite", file)) if !file.is_empty() && !file.contains('?') => Ok(file.into()),
        // The rest of a URL may hold a password.
        Some((scheme, _)) => bail!("cannot use this {scheme}:// URL; give --db the path of an SQLite file"),
    }
}

fn announce(server: &Server) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "listening on http://{}", server.address())?;
    if let Some(url) = server.network_url() {
        writeln!(out, "on your local network: {url}")?;
    }
    if server.reach() == InviteReach::Computer {
        let remedy = if server.address().ip().is_loopback() {
            "For friends on your network, run `tablenaut serve --host 0.0.0.0`"
        } else {
            "Connect it to a network and start again"
        };
        writeln!(io::stderr(), "Only this computer can join. {remedy}; behind a proxy, set --public-url.")?;
    }
    Ok(())
}

/// Listens from the moment it is called, so that no signal after "listening on" is missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}

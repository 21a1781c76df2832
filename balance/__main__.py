from balance.cli import app

app(prog_name="balance")

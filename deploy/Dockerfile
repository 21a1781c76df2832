# From the repository's root: docker build -f deploy/Dockerfile -t balance .
FROM python:3.13-slim

WORKDIR /src
COPY requirements/postgres.txt ./
RUN pip install --no-cache-dir --no-deps --require-hashes --requirement postgres.txt
COPY pyproject.toml README.md LICENSE ./
COPY balance balance
RUN pip install --no-cache-dir --no-deps --no-build-isolation . \
    && useradd --system --home-dir /data balance \
    && install -d -o balance -m 700 /data

USER balance
WORKDIR /data
VOLUME /data
ENV container=docker BALANCE_HOST=0.0.0.0 BALANCE_DATABASE=/data/balance.sqlite3
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.getenv('BALANCE_PORT') or 8000)); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["balance", "serve"]

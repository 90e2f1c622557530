# NativeActivity passes on neither new intents nor results. This keeps the last of each until the game takes it,
# which it does in onResume: Android calls that after both.
.class public Lgames/orbita/fourinorbit/GameActivity;
.super Landroid/app/NativeActivity;

.field private incoming:Landroid/content/Intent;
.field private request:I
.field private answer:Landroid/content/Intent;

.method public constructor <init>()V
    .registers 1
    invoke-direct {p0}, Landroid/app/NativeActivity;-><init>()V
    return-void
.end method

# With a saved state, Android has killed the process, and the activity's intent is one that was taken before.
.method protected onCreate(Landroid/os/Bundle;)V
    .registers 3
    if-nez p1, :create
    invoke-virtual {p0}, Landroid/app/NativeActivity;->getIntent()Landroid/content/Intent;
    move-result-object v0
    iput-object v0, p0, Lgames/orbita/fourinorbit/GameActivity;->incoming:Landroid/content/Intent;
    :create
    invoke-super {p0, p1}, Landroid/app/NativeActivity;->onCreate(Landroid/os/Bundle;)V
    return-void
.end method

.method protected onNewIntent(Landroid/content/Intent;)V
    .registers 2
    iput-object p1, p0, Lgames/orbita/fourinorbit/GameActivity;->incoming:Landroid/content/Intent;
    return-void
.end method

.method protected onActivityResult(IILandroid/content/Intent;)V
    .registers 5
    # Activity.RESULT_OK
    const/4 v0, -0x1
    if-eq p2, v0, :keep
    const/4 p3, 0x0
    :keep
    iput p1, p0, Lgames/orbita/fourinorbit/GameActivity;->request:I
    iput-object p3, p0, Lgames/orbita/fourinorbit/GameActivity;->answer:Landroid/content/Intent;
    return-void
.end method

# The intent that has come since the last call, or null.
.method public takeIntent()Landroid/content/Intent;
    .registers 3
    iget-object v0, p0, Lgames/orbita/fourinorbit/GameActivity;->incoming:Landroid/content/Intent;
    const/4 v1, 0x0
    iput-object v1, p0, Lgames/orbita/fourinorbit/GameActivity;->incoming:Landroid/content/Intent;
    return-object v0
.end method

# The code of the request that has been answered since the last call, or 0.
.method public takeRequest()I
    .registers 3
    iget v0, p0, Lgames/orbita/fourinorbit/GameActivity;->request:I
    const/4 v1, 0x0
    iput v1, p0, Lgames/orbita/fourinorbit/GameActivity;->request:I
    return v0
.end method

# The answer to that request, or null if it was called off.
.method public getAnswer()Landroid/content/Intent;
    .registers 2
    iget-object v0, p0, Lgames/orbita/fourinorbit/GameActivity;->answer:Landroid/content/Intent;
    return-object v0
.end method
